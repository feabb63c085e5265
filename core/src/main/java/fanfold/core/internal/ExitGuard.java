package fanfold.core.internal;

import java.util.Arrays;
import java.util.Optional;

/** Notices when a simulation ends the process, which Java gives no way to forbid. */
public final class ExitGuard {
  private ExitGuard() {}

  /**
   * For a shutdown hook: says where {@code System.exit} was called, unless Fanfold called it or a
   * signal is ending the process.
   */
  public static Optional<String> complaint() {
    return Thread.getAllStackTraces().values().stream()
        .flatMap(
            stack ->
                Arrays.stream(stack)
                    .dropWhile(frame -> !isExit(frame))
                    .filter(frame -> frame.getModuleName() == null)
                    .limit(1))
        .filter(caller -> !caller.getClassName().matches("(fanfold\\.client|com\\.amazonaws)\\..*"))
        .map(
            caller ->
                "the simulation called System.exit at %s:%s. Throw an exception instead"
                    .formatted(caller.getFileName(), caller.getLineNumber()))
        .findFirst();
  }

  private static boolean isExit(StackTraceElement frame) {
    return frame.getClassName().equals(Runtime.class.getName())
        && frame.getMethodName().equals("exit");
  }
}
