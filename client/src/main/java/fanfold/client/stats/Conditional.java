package fanfold.client.stats;

import fanfold.core.Tally;
import java.util.List;
import java.util.OptionalLong;

/**
 * A measure over only the trials that recorded it, such as "won, if dealt the princess". Its name
 * is the measure's with {@code .conditional} after it. The measure itself counts every other trial
 * as 0.
 */
public final class Conditional {
  private static final String SUFFIX = ".conditional";

  private Conditional() {}

  /** Such as {@code won.conditional}. */
  public static String nameOf(String measure) {
    return measure + SUFFIX;
  }

  public static boolean isName(String name) {
    return name.endsWith(SUFFIX);
  }

  /** The measure that a conditional name refers to. Any other name stays as it is. */
  public static String measureOf(String name) {
    return isName(name) ? name.substring(0, name.length() - SUFFIX.length()) : name;
  }

  /** Whether any trial is known not to have recorded a measure. */
  public static boolean wasSkipped(Tally tally, String measure) {
    List<Long> counts = tally.counts().get(Tally.recordedIn(measure));
    return counts != null && counts.getLast() < counts.getFirst();
  }

  /**
   * How many of a tally's trials recorded a measure. Only a model counts that, and its runs of
   * release 0.2.0 and earlier did not.
   */
  public static OptionalLong trials(Tally tally, String measure) {
    List<Long> counts = tally.counts().get(Tally.recordedIn(measure));
    return counts == null || counts.getFirst() != tally.trials()
        ? OptionalLong.empty()
        : OptionalLong.of(counts.getLast());
  }
}
