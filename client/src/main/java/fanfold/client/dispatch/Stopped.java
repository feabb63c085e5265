package fanfold.client.dispatch;

import org.jspecify.annotations.Nullable;

/** A run cannot go on. The message gives the cause and the remedy; finished work is kept. */
public sealed class Stopped extends RuntimeException {
  public Stopped(String message) {
    this(message, null);
  }

  public Stopped(String message, @Nullable Throwable cause) {
    super(message, cause);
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
