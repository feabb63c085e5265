package fanfold.core;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import org.apache.commons.text.similarity.LevenshteinDistance;

/**
 * An error that the user can correct, such as a parameter value that is out of range. The message
 * is one line that says what is wrong. The command line prints it without a stack trace, and exits
 * with status 2.
 *
 * <pre>{@code
 * throw new BadInput("agents must not exceed lines");
 * }</pre>
 *
 * <p>The static methods are thread-safe.
 */
public final class BadInput extends RuntimeException {
  private static final int LONGEST_QUOTE = 60;

  // If no known name is close, list them all, unless there are more than this.
  private static final int MAX_LISTED_NAMES = 10;

  public BadInput(String message) {
    super(message);
  }

  public BadInput(String message, Throwable cause) {
    super(message, cause);
  }

  /**
   * Reports an unknown name and suggests a known one, as in {@code unknown card 'sqid'; did you
   * mean 'squid'?}
   */
  public static BadInput unknown(String what, String typed, Collection<String> known) {
    String word = shorten(typed).toLowerCase(Locale.ROOT);
    LevenshteinDistance distance = LevenshteinDistance.getDefaultInstance();
    String hint =
        known.stream()
            .min(Comparator.comparing(name -> distance.apply(word, name.toLowerCase(Locale.ROOT))))
            .map(
                nearest ->
                    known.size() <= MAX_LISTED_NAMES
                            && distance.apply(word, nearest) > Math.max(1, nearest.length() * 2 / 3)
                        ? "; there are " + String.join(", ", known)
                        : "; did you mean '" + nearest + "'?")
            .orElse("; there are none");
    return new BadInput("unknown " + what + " " + quote(typed) + hint);
  }

  /** Prepares the user's text for a message: quoted, shortened and on one line. */
  public static String quote(String typed) {
    return "'" + shorten(typed).replaceAll("\\p{Cc}+", " ") + "'";
  }

  private static String shorten(String text) {
    return text.length() <= LONGEST_QUOTE ? text : text.substring(0, LONGEST_QUOTE) + "...";
  }
}
