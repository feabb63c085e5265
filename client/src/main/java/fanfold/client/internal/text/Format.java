package fanfold.client.internal.text;

import fanfold.client.stats.Estimate;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.regex.Pattern;

/** How numbers are shown, which is the same in every locale. */
public final class Format {
  private static final int MOST_DECIMALS = 8;
  private static final Pattern CONTROL =
      Pattern.compile("[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069&&[^\\n\\t]]");

  private Format() {}

  /** Such as {@code 1,234,567}. */
  public static String count(long count) {
    return String.format(Locale.ROOT, "%,d", count);
  }

  /** Such as {@code 1 game} or {@code 1,000 games}, for a noun whose plural adds an s. */
  public static String count(Number count, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", count, noun, count.doubleValue() == 1 ? "" : "s");
  }

  /** Such as {@code 1.2M}. */
  public static String roughly(double count) {
    int thousands = Math.clamp((int) Math.log10(Math.max(1, count)) / 3, 0, 4);
    return decimal(count / Math.pow(1000, thousands), thousands == 0 ? 0 : 1)
        + " kMBT".substring(thousands, thousands + 1).strip();
  }

  public static String decimal(double value, int decimals) {
    return String.format(Locale.ROOT, "%,." + decimals + "f", value);
  }

  public static String percent(double share, int decimals) {
    return decimal(100 * share, decimals) + "%";
  }

  /** A number in full without trailing zeros, as it is or as a percentage. */
  public static String exactly(BigDecimal number, boolean percent) {
    return number.movePointRight(percent ? 2 : 0).stripTrailingZeros().toPlainString()
        + (percent ? "%" : "");
  }

  /**
   * One value as a program would print it: a whole number in full, and any other to seven digits.
   */
  public static String plain(double value) {
    BigDecimal number = BigDecimal.valueOf(value);
    BigDecimal rounded =
        (Math.abs(value) >= 1e6 && Math.abs(value) < 1e18
                ? number.setScale(0, RoundingMode.HALF_UP)
                : number.round(MathContext.DECIMAL32))
            .stripTrailingZeros();
    return Math.abs(rounded.scale()) < 18 ? rounded.toPlainString() : rounded.toString();
  }

  /** The mean as a percentage, with as many decimals as its interval calls for. */
  public static String percent(Estimate share) {
    return percent(share.mean(), decimalsFor(100 * share.margin()));
  }

  /** Such as {@code 93.91% to 93.95%}. */
  public static String percentInterval(Estimate share) {
    int decimals = decimalsFor(100 * share.margin());
    return percent(share.low(), decimals) + " to " + percent(share.high(), decimals);
  }

  /** Such as {@code +0.12 (-0.03 to +0.27)}. */
  public static String difference(Estimate difference) {
    String signed = "%+." + (difference.margin() > 0 ? decimalsFor(difference.margin()) : 2) + "f";
    String interval =
        Double.isFinite(difference.margin()) ? signed + " to " + signed : "too few to tell";
    return String.format(
        Locale.ROOT,
        signed + " (" + interval + ")",
        difference.mean(),
        difference.low(),
        difference.high());
  }

  /** A {@link #difference} of shares, in percentage points. */
  public static String points(Estimate shares) {
    return difference(shares.times(100));
  }

  /** A number of any size, to the second digit of its margin. */
  public static String within(double value, double margin) {
    if (Double.isInfinite(value)) {
      return value > 0 ? "infinity" : "-infinity";
    }
    boolean telling = margin > 0 && Double.isFinite(margin);
    long decimals = telling ? 1 - (long) Math.floor(Math.log10(margin)) : 4;
    return decimals > MOST_DECIMALS || Math.abs(value) >= 1e15 || (!telling && Math.abs(value) < 1)
        ? String.format(
            Locale.ROOT, "%." + significantDigits(value, telling ? margin : value) + "g", value)
        : decimal(value, (int) Math.max(0, decimals));
  }

  private static int significantDigits(double value, double margin) {
    return Math.clamp((long) (Math.log10(Math.abs(value / margin)) + 3), 6, 17);
  }

  /** Such as {@code 0.4 s}, {@code 12 s}, {@code 5 min} or {@code 3.2 h}. */
  public static String seconds(double seconds) {
    if (seconds < 100) {
      return decimal(seconds, seconds < 10 ? 1 : 0) + " s";
    }
    return seconds < 6000 ? decimal(seconds / 60, 0) + " min" : decimal(seconds / 3600, 1) + " h";
  }

  /** Whole cents from ten cents up, and two significant digits below. */
  public static String dollars(double usd) {
    return usd >= 0.1 || usd < 1e-12
        ? String.format(Locale.ROOT, "$%,.2f", Math.max(0, usd))
        : "$" + BigDecimal.valueOf(usd).round(new MathContext(2)).toPlainString();
  }

  /** How many decimals to show: at least two, and enough for the margin to show. */
  public static int decimalsFor(double margin) {
    return Math.clamp((long) Math.ceil(-Math.log10(margin)), 2, MOST_DECIMALS);
  }

  /** Replaces control characters other than line ends, which a terminal would obey. */
  public static String printable(String text) {
    return CONTROL.matcher(text).replaceAll("\uFFFD");
  }
}
