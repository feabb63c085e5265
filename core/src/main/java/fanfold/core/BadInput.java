package fanfold.core;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Something that the user can put right. The message is one line, and says what. */
public final class BadInput extends RuntimeException {
  private static final int LONGEST_QUOTE = 60;

  // Where no name is close and there are no more than this, it helps more to list them.
  private static final int FEW = 10;

  public BadInput(String message) {
    super(message);
  }

  public BadInput(String message, Throwable cause) {
    super(message, cause);
  }

  /** Says, for instance: {@code unknown card 'sqid'; did you mean 'squid'?} */
  public static BadInput unknown(String what, String typed, Collection<String> known) {
    String word = shorten(typed).toLowerCase(Locale.ROOT);
    LevenshteinDistance distance = LevenshteinDistance.getDefaultInstance();
    String hint =
        known.stream()
            .min(Comparator.comparing(name -> distance.apply(word, name.toLowerCase(Locale.ROOT))))
            .map(
                nearest ->
                    known.size() <= FEW
                            && distance.apply(word, nearest) > Math.max(1, nearest.length() * 2 / 3)
                        ? "; there are " + String.join(", ", known)
                        : "; did you mean '" + nearest + "'?")
            .orElse("; there are none");
    return new BadInput("unknown " + what + " " + quote(typed) + hint);
  }

  /** The user's text as a message can show it: in quotes, short, and on one line. */
  public static String quote(String typed) {
    return "'" + shorten(typed).replaceAll("\\p{Cc}+", " ") + "'";
  }

  private static String shorten(String text) {
    return text.length() <= LONGEST_QUOTE ? text : text.substring(0, LONGEST_QUOTE) + "...";
  }
}
