package fanfold.client.cli.run;

import fanfold.core.internal.ExitGuard;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * Turns Ctrl-C into an orderly stop: the run gets a moment to take in the calls that it has paid
 * for, and to print its bill. The journal is written as it goes, so nothing depends on that.
 */
final class InterruptHandler implements AutoCloseable {
  private static final int SECONDS_TO_STOP = 12;

  private final CountDownLatch stopped = new CountDownLatch(1);
  private final Thread hook;

  /** The last argument prints the closing lines of a run that does not stop by itself. */
  InterruptHandler(ProgressPrinter status, Runnable closingLines) {
    hook =
        new Thread(
            () -> {
              if (ExitGuard.complaint().isEmpty()
                  && !awaitStop(status.interrupt() ? SECONDS_TO_STOP : 0)) {
                closingLines.run();
              }
            });
    Runtime.getRuntime().addShutdownHook(hook);
  }

  @Override
  public void close() {
    stopped.countDown();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException _) {
      // The process is exiting already.
    }
  }

  private boolean awaitStop(int seconds) {
    try {
      return stopped.await(seconds, TimeUnit.SECONDS);
    } catch (InterruptedException _) {
      return false;
    }
  }
}
