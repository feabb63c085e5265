package fanfold.lambda;

import fanfold.core.internal.Step;
import java.util.Optional;

/**
 * A block was still running at the call's time limit. Java cannot stop its thread, so the process
 * must end: AWS's runtime reports an error of this kind to the caller, and then exits.
 */
final class BlockOverrun extends VirtualMachineError {
  /** The client reads the step from the message. */
  BlockOverrun(Optional<Step> step, long limitMillis) {
    super(
        step.map(
                    late ->
                        "block %s, from trial %s to %s,"
                            .formatted(late.block(), late.from(), late.to() - 1))
                .orElse("the set-up")
            + " was still running after "
            + limitMillis
            + " ms");
  }
}
