package fanfold.client.cli.game;

import fanfold.client.analysis.game.GameBalance;
import fanfold.client.internal.text.Format;
import fanfold.client.stats.Estimate;
import java.util.Locale;

/** How a balance report writes a figure with its interval. */
final class BalanceText {
  private BalanceText() {}

  /** Such as {@code 53.1% (51.3 to 54.9)}. */
  static String share(Estimate share) {
    return write("%.1f%% (%.1f to %.1f)", share.times(100));
  }

  /** A difference of shares, such as {@code +2.5 (-0.3 to +5.3)}. */
  static String points(Estimate shares) {
    return write("%+.1f (%+.1f to %+.1f)", shares.times(100));
  }

  /** A bound on a difference of shares, in points and rounded up. */
  static String bound(double shares) {
    return Format.decimal(Math.ceil(1000 * Math.min(1, shares)) / 10, 1);
  }

  /** Such as {@code 88.2 (87.6 to 88.8)}. */
  static String number(Estimate number) {
    return number.margin() == 0
        ? Format.plain(number.mean())
        : "%s (%s to %s)%s"
            .formatted(
                Format.within(number.mean(), 10 * number.margin()),
                Format.within(number.low(), 10 * number.margin()),
                Format.within(number.high(), 10 * number.margin()),
                number.rough() ? " *" : "");
  }

  static String par(GameBalance balance) {
    return Format.percent(balance.par(), 100 % balance.seats().size() == 0 ? 0 : 1);
  }

  /** A narrow interval gets another decimal. */
  private static String write(String pattern, Estimate percent) {
    return String.format(
        Locale.ROOT,
        percent.margin() < 0.1 ? pattern.replace(".1f", ".2f") : pattern,
        percent.mean(),
        percent.low(),
        percent.high());
  }
}
