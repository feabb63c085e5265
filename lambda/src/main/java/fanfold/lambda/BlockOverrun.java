package fanfold.lambda;

/**
 * A block was still running at the call's time limit. Java cannot stop its thread, so the process
 * must end: AWS's runtime reports an error of this kind to the caller, and then exits.
 */
final class BlockOverrun extends VirtualMachineError {
  /** The client reads the block's number from the message. */
  BlockOverrun(long block, long limitMillis) {
    super(
        (block < 0 ? "the set-up" : "block " + block)
            + " was still running after "
            + limitMillis
            + " ms");
  }
}
