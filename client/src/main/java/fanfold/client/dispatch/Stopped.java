package fanfold.client.dispatch;

import static java.util.Objects.requireNonNullElse;

import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/** A run cannot go on. The message gives the cause and the remedy; finished work is kept. */
public sealed class Stopped extends RuntimeException {
  public Stopped(String message) {
    this(message, null);
  }

  public Stopped(String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  /** For something that no code expected. */
  public static Stopped by(Throwable thrown) {
    Throwable cause =
        thrown instanceof CompletionException
            ? requireNonNullElse(thrown.getCause(), thrown)
            : thrown;
    return new Stopped(
        cause instanceof OutOfMemoryError
            ? "out of memory. Allow Java more, as with JAVA_OPTS=-Xmx8g, or ask for less at once"
            : cause.toString(),
        cause);
  }

  /** One more call could cost more than the cap allows. */
  public static final class AtCostCap extends Stopped {
    private final double neededUsd;

    AtCostCap(String message, double neededUsd) {
      super(message);
      this.neededUsd = neededUsd;
    }

    /** The lowest cap that would allow one more call. */
    public double neededUsd() {
      return neededUsd;
    }
  }

  /** The user asked it to stop. */
  public static final class Interrupted extends Stopped {
    public Interrupted() {
      super("interrupted");
    }
  }
}
