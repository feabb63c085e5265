package fanfold.core;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Parses whole numbers as people write them: {@code 10M}, {@code 1e7}, {@code 10,000,000}. The
 * suffixes are k, M, B (or G) and T, in either letter case.
 *
 * <p>This class is stateless and thread-safe.
 */
public final class Counts {
  // A separator must be followed by three digits, because "1,5M" could mean 1.5M or 15M.
  private static final Pattern COUNT =
      Pattern.compile(
          "([-+]?(?:\\d{1,3}(?:[,_' ]\\d{3}){1,8}|\\d{1,30})(?:\\.\\d{1,30})?(?:e\\+?\\d{1,2})?)"
              + " ?([kmbgt]?)");

  private static final Pattern POINT_AS_SEPARATOR = Pattern.compile("\\d+\\.000");
  private static final Pattern SEPARATOR = Pattern.compile("[,_' ]");

  // Plain digits skip the patterns, since a batch parses its parameters once for each candidate.
  // Any number with this many digits fits in a long.
  private static final int SAFE_DIGITS = 18;

  private Counts() {}

  /**
   * Reads a number and checks its range.
   *
   * @param what the number's name in an error message
   * @throws BadInput unless the text is a whole number from {@code min} to {@code max}
   */
  public static long parse(String what, String text, long min, long max) {
    if (isPlainDigits(text)) {
      long value = Long.parseLong(text);
      if (value >= min && value <= max) {
        return value;
      }
    }
    Matcher count = COUNT.matcher(text.strip().toLowerCase(Locale.ROOT));
    if (!count.matches() || POINT_AS_SEPARATOR.matcher(text.strip()).matches()) {
      throw new BadInput(
          what
              + " must be a whole number, written like 5, 10M, 1e7 or 10,000,000, not "
              + BadInput.quote(text));
    }
    BigDecimal value =
        new BigDecimal(SEPARATOR.matcher(count.group(1)).replaceAll(""))
            .scaleByPowerOfTen(zerosOf(count.group(2)));
    if (value.stripTrailingZeros().scale() > 0
        || value.compareTo(BigDecimal.valueOf(min)) < 0
        || value.compareTo(BigDecimal.valueOf(max)) > 0) {
      throw new BadInput(
          String.format(
              Locale.ROOT,
              "%s must be a whole number from %,d to %,d, not %s",
              what,
              min,
              max,
              BadInput.quote(text)));
    }
    return value.longValueExact();
  }

  private static boolean isPlainDigits(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) < '0' || text.charAt(i) > '9') {
        return false;
      }
    }
    return !text.isEmpty() && text.length() <= SAFE_DIGITS;
  }

  private static int zerosOf(String suffix) {
    return switch (suffix) {
      case "k" -> 3;
      case "m" -> 6;
      case "b", "g" -> 9;
      case "t" -> 12;
      default -> 0;
    };
  }
}
