package fanfold.core.internal;

/**
 * Where a batch ran.
 *
 * @param build the {@link fanfold.core.internal.CodeFingerprint} fingerprint of the code there
 * @param environment the same for all batches that one process runs
 * @param cold whether this was that process's first batch
 * @param fullJit false if the JIT stops at C1, which costs a kernel about four times
 * @param millisLeft how long the call still had when the batch arrived
 */
public record Host(
    String build,
    String environment,
    boolean cold,
    boolean fullJit,
    String architecture,
    int memoryMb,
    int millisLeft) {}
