package fanfold.core.internal.table;

import java.math.BigDecimal;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.ParsePosition;
import java.util.Currency;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A number as a cell shows it, such as {@code ($1,200.50)}.
 *
 * @param digits with their separators
 * @param unit a currency, a percent sign or nothing
 * @param withPoint whether the digits are a number where the decimal mark is a point
 * @param withComma the same for a comma
 */
record Numeral(
    String digits,
    boolean negative,
    int exponent,
    String unit,
    boolean withPoint,
    boolean withComma) {
  private static final String UNIT =
      "%|[A-Z]{0,3}\\p{Sc}|[A-Z]{3}|kr\\.?|Fr\\.|zł|Kč|Ft|руб\\.?|円|元";
  private static final String MINUS = "[-\\u2212\\u2012\\u2013]";
  private static final Pattern SHAPE =
      Pattern.compile(
          ("(?<before>SIGNS)(?:(?<prefix>UNIT)(?<between>SIGNS))?"
                  + "(?<digits>[.,]?\\d(?:[\\d.,]|[\\h'\\u2019](?=\\d))*+)(?:[eE](?<exponent>[-+]?\\d{1,3}))?"
                  + "(?<after>SIGNS)(?:(?<suffix>UNIT)(?<last>SIGNS))?")
              .replace("SIGNS", "[\\h()+" + MINUS + "]*+")
              .replace("UNIT", UNIT));

  // The # stands for the digits. A number has one sign at most.
  private static final Pattern SIGNS =
      Pattern.compile("\\+?#|(" + MINUS + "#|#" + MINUS + "|\\(#\\))");
  private static final Pattern GAP = Pattern.compile("[\\h'\\u2019]");
  private static final Pattern WITH_POINT = digitsWith("\\.", ",");
  private static final Pattern WITH_COMMA = digitsWith(",", "\\.");
  private static final Set<String> CURRENCIES =
      Currency.getAvailableCurrencies().stream()
          .map(Currency::getCurrencyCode)
          .collect(Collectors.toUnmodifiableSet());
  private static final ThreadLocal<DecimalFormat> POINT = formatOf(Locale.US);
  private static final ThreadLocal<DecimalFormat> COMMA = formatOf(Locale.GERMANY);

  /** The cell's number, if it is one in either format. */
  static @Nullable Numeral of(String cell) {
    // Most cells are plain, and a pattern would take longer than all the rest of the reading.
    int first = cell.startsWith("-") ? 1 : 0;
    int mark = endOfDigits(cell, first);
    if (mark == first) {
      return cell.chars().anyMatch(Character::isDigit) ? ofAnyShape(cell) : null;
    } else if (mark == cell.length()) {
      return new Numeral(cell.substring(first), first == 1, 0, "", true, true);
    }
    boolean point = cell.charAt(mark) == '.';
    if ((!point && cell.charAt(mark) != ',') || endOfDigits(cell, mark + 1) < cell.length()) {
      return ofAnyShape(cell);
    }
    boolean mayGroup = cell.length() - mark == 4 && mark - first <= 3 && cell.charAt(first) != '0';
    return new Numeral(
        cell.substring(first), first == 1, 0, "", point || mayGroup, !point || mayGroup);
  }

  /** Whether the two formats give it different values, as they do {@code 1.200}. */
  boolean isAmbiguous() {
    return withPoint && withComma && (digits.indexOf('.') >= 0 || digits.indexOf(',') >= 0);
  }

  /** Its value, where a percentage is a fraction. The format matters only if it is ambiguous. */
  double value(boolean decimalComma) {
    boolean comma = withComma && (decimalComma || !withPoint);
    int power = exponent - (unit.equals("%") ? 2 : 0);
    String pointed = comma ? digits.replace(',', '.') : digits;
    int mark = endOfDigits(digits, 0);
    boolean ungrouped =
        mark == digits.length()
            || (digits.charAt(mark) == (comma ? ',' : '.')
                && endOfDigits(digits, mark + 1) == digits.length());
    double size;
    if (ungrouped) {
      size = Double.parseDouble(power == 0 ? pointed : pointed + "e" + power);
    } else {
      DecimalFormat format = (comma ? COMMA : POINT).get();
      Number exact = format.parse(GAP.matcher(digits).replaceAll(""), new ParsePosition(0));
      size = ((BigDecimal) exact).scaleByPowerOfTen(power).doubleValue();
    }
    return negative ? -size : size;
  }

  private static @Nullable Numeral ofAnyShape(String cell) {
    Matcher parts = SHAPE.matcher(cell);
    if (!parts.matches()) {
      return null;
    }
    String digits = parts.group("digits");
    String unit = textOf(parts, "prefix") + textOf(parts, "suffix");
    String before = parts.group("before") + textOf(parts, "between");
    String after = parts.group("after") + textOf(parts, "last");
    Matcher signs = SIGNS.matcher(GAP.matcher(before + "#" + after).replaceAll(""));
    boolean withPoint = WITH_POINT.matcher(digits).matches();
    boolean withComma = WITH_COMMA.matcher(digits).matches();
    boolean oneUnit = parts.group("prefix") == null || parts.group("suffix") == null;
    boolean isCode = unit.length() == 3 && unit.chars().allMatch(Character::isUpperCase);
    // "$000" is a unit, and the dash of "12,-" is no sign.
    boolean misleads = digits.equals("000") || (!after.isBlank() && digits.matches(".*[.,]"));
    if (!signs.matches()
        || !(withPoint || withComma)
        || !oneUnit
        || (isCode && !CURRENCIES.contains(unit))
        || misleads) {
      return null;
    }
    int exponent = parts.group("exponent") == null ? 0 : Integer.parseInt(parts.group("exponent"));
    boolean scientific = parts.group("exponent") != null && withPoint && withComma;
    boolean comma = digits.indexOf(',') >= 0;
    // Digits before an exponent are never grouped.
    return new Numeral(
        digits,
        signs.group(1) != null,
        exponent,
        unit,
        scientific ? !comma : withPoint,
        scientific ? digits.indexOf('.') < 0 : withComma);
  }

  private static String textOf(Matcher parts, String group) {
    return parts.group(group) == null ? "" : parts.group(group);
  }

  private static int endOfDigits(String text, int from) {
    int end = from;
    while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
      end++;
    }
    return end;
  }

  /** {@link DecimalFormat} takes a separator anywhere, so this checks the sizes of the groups. */
  private static Pattern digitsWith(String mark, String group) {
    String thousands = "[1-9]\\d{0,2}([\\h'\\u2019" + group + "])\\d{3}(?:\\1\\d{3})*+";
    String lakhs = group.equals(",") ? "[1-9]\\d?(?:,\\d\\d(?=,))++,\\d{3}" : "(?!)";
    return Pattern.compile("(?:\\d*+|" + thousands + "|" + lakhs + ")(?:" + mark + "\\d*+)?");
  }

  private static ThreadLocal<DecimalFormat> formatOf(Locale locale) {
    return ThreadLocal.withInitial(
        () -> {
          DecimalFormat format = new DecimalFormat("#,##0.#", new DecimalFormatSymbols(locale));
          format.setParseBigDecimal(true);
          return format;
        });
  }
}
