package fanfold.core.internal.table;

import static java.util.stream.Collectors.joining;

import java.util.Currency;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A number as a cell shows it, such as {@code ($1,200.50)}.
 *
 * @param digits with their points, commas and exponent
 * @param unit a currency, a percent sign or nothing
 * @param withPoint whether the digits are a number where the decimal mark is a point
 * @param withComma the same for a comma
 */
record Numeral(String digits, boolean negative, String unit, boolean withPoint, boolean withComma) {
  // The point of "kr.12" belongs to the currency, and "$000" is a unit.
  private static final Pattern DIGITS =
      Pattern.compile(
          "(?!000$)(?:(?<!\\p{L})[.,])?\\d++(?:[.,\\h'’]\\d++)*+(?:\\.(?!-))?(?:[eE][-+]?\\d++)?");
  private static final Pattern UNIT =
      Pattern.compile(
          Currency.getAvailableCurrencies().stream()
              .map(Currency::getCurrencyCode)
              .collect(
                  joining("|", "%|[A-Z]{0,3}\\p{Sc}|kr\\.?|Fr\\.|zł|Kč|Ft|円|元|(?=[A-Z])(?:", ")")));

  // The # stands for the digits.
  private static final Pattern SIGN =
      Pattern.compile("\\h*(?:\\+?\\h*#|(?<minus>[-−–]\\h*#|#\\h*[-−–]|\\(\\h*#\\h*\\)))\\h*");
  private static final Pattern SPACE = Pattern.compile("[\\h'’]");
  private static final Pattern WITH_POINT = digitsWith("\\.", ",");
  private static final Pattern WITH_COMMA = digitsWith(",", ".");

  /** The cell's number, if it is one with either decimal mark. */
  static @Nullable Numeral of(String cell) {
    // Most cells are plain, and patterns would take longer than all the rest of the reading.
    int first = cell.startsWith("-") ? 1 : 0;
    int mark = endOfDigits(cell, first);
    if (mark > first && mark == cell.length()) {
      return new Numeral(cell.substring(first), first == 1, "", true, true);
    }
    boolean point = cell.startsWith(".", mark);
    boolean marked = mark > first && (point || cell.startsWith(",", mark));
    if (!marked || endOfDigits(cell, mark + 1) < cell.length()) {
      return ofAnyShape(cell);
    }
    boolean groups = cell.length() - mark == 4 && mark - first <= 3 && cell.charAt(first) != '0';
    return new Numeral(cell.substring(first), first == 1, "", point || groups, !point || groups);
  }

  /** Whether it is a number with only one of the marks, as {@code 0,25} is. */
  boolean showsMark() {
    return withPoint != withComma;
  }

  /** Whether the two marks give it different values, as they do {@code 1.200}. */
  boolean isAmbiguous() {
    return !showsMark() && (digits.contains(".") || digits.contains(","));
  }

  /** Whether it has separators between thousands, given the decimal mark. */
  boolean isGrouped(boolean decimalComma) {
    int end = endOfDigits(digits, 0);
    return end < digits.length() && (decimalComma ? ",eE" : ".eE").indexOf(digits.charAt(end)) < 0;
  }

  private static @Nullable Numeral ofAnyShape(String cell) {
    Matcher digits = DIGITS.matcher(cell);
    if (!digits.find()) {
      return null;
    }
    Matcher unit =
        UNIT.matcher(cell.substring(0, digits.start()) + "#" + cell.substring(digits.end()));
    String symbol = unit.find() ? unit.group() : "";
    Matcher sign = SIGN.matcher(unit.replaceFirst(""));
    boolean withPoint = WITH_POINT.matcher(digits.group()).matches();
    boolean withComma = WITH_COMMA.matcher(digits.group()).matches();
    return sign.matches() && (withPoint || withComma)
        ? new Numeral(
            SPACE.matcher(digits.group()).replaceAll(""),
            sign.group("minus") != null,
            symbol,
            withPoint,
            withComma)
        : null;
  }

  private static int endOfDigits(String text, int from) {
    int end = from;
    while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
      end++;
    }
    return end;
  }

  /** The library takes a separator anywhere, so this checks that groups have three digits. */
  private static Pattern digitsWith(String mark, String group) {
    String decimals = "(?:" + mark + "\\d*+)?";
    String plain = "\\d*+" + decimals + "(?:[eE].+)?";
    String grouped = "[1-9]\\d{0,2}([\\h'’" + group + "])\\d{3}(?:\\1\\d{3})*+" + decimals;
    return Pattern.compile(plain + "|" + grouped);
  }
}
