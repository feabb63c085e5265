package fanfold.core.internal;

/**
 * Where a batch ran.
 *
 * @param build the {@link CodeFingerprint} of the code there
 * @param environment identifies the process that ran the batch
 * @param cold whether this was that process's first batch
 * @param fullJit false if the JIT stops at C1, which makes a kernel about four times slower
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
