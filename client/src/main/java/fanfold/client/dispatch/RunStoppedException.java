package fanfold.client.dispatch;

import static java.util.Objects.requireNonNullElse;

import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/** A run cannot go on. The message gives the cause and the remedy; finished work is kept. */
public sealed class RunStoppedException extends RuntimeException {
  public RunStoppedException(String message) {
    this(message, null);
  }

  public RunStoppedException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  /** Wraps a failure that no code expected. */
  public static RunStoppedException by(Throwable thrown) {
    Throwable cause =
        thrown instanceof CompletionException
            ? requireNonNullElse(thrown.getCause(), thrown)
            : thrown;
    return new RunStoppedException(
        cause instanceof OutOfMemoryError
            ? "out of memory. Allow Java more, as with JAVA_OPTS=-Xmx8g, or ask for less at once"
            : cause.toString(),
        cause);
  }

  /** The cap allows no further call, or is far too low for the run to finish. */
  public static final class AtCostCap extends RunStoppedException {
    private final double neededUsd;

    public AtCostCap(String message, double neededUsd) {
      super(message);
      this.neededUsd = neededUsd;
    }

    /** A cap under which the run should finish, as far as its size is known. */
    public double neededUsd() {
      return neededUsd;
    }
  }

  /** A program has failed in each of its first trials. Only a new run can play a mended one. */
  public static final class ProgramFails extends RunStoppedException {
    public ProgramFails(String message) {
      super(message);
    }
  }

  /** The user asked it to stop. */
  public static final class Interrupted extends RunStoppedException {
    public Interrupted() {
      super("interrupted");
    }
  }
}
