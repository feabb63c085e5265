package fanfold.client.cli.dice;

import fanfold.client.analysis.dice.DiceGame;
import fanfold.client.analysis.dice.Odds;
import fanfold.client.analysis.dice.OddsResult;
import fanfold.client.internal.text.Format;
import fanfold.client.report.Chart;
import fanfold.client.report.Report;
import fanfold.client.report.Section;
import fanfold.client.stats.Estimate;
import fanfold.games.dice.Condition;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;

/** A question's exact answer, and beside it how often it held in the games that were played. */
final class OddsReport {
  private static final MathContext SHOWN_DIGITS = new MathContext(6);
  private static final BigDecimal SMALLEST_PLAIN = new BigDecimal("1e-12");

  private OddsReport() {}

  static Report of(DiceGame game, Condition event, Chart counts, OddsResult result) {
    List<Odds> odds = result.odds();
    Odds asked = odds.getFirst();
    double exact = asked.exact().doubleValue();
    Estimate estimate = result.estimate();
    return new Report(
            "Rolling %s on %s in %s"
                .formatted(event, game.roll().text(), Format.count(game.rolls(), "roll")))
        .add(counts)
        .say("The chance in a single roll is " + percent(result.chancePerRoll()) + ".")
        .add(
            new Section.Table(
                List.of("", "exact chance", "odds"), odds.stream().map(OddsReport::row).toList()))
        .say(
            "Simulation of %s: %s of %s, or %s (95%% interval %s)."
                .formatted(
                    asked.question(),
                    Format.count(result.successes()),
                    Format.count(result.games(), "game"),
                    Format.percent(estimate),
                    Format.percentInterval(estimate)))
        .add(
            new Chart.Intervals(
                "The chance of " + asked.question(),
                "%",
                100,
                List.of(
                    new Chart.Bar("exact", Estimate.exactly(exact)),
                    new Chart.Bar("simulated", estimate))))
        .put("exact", asked.exact())
        .put("estimate", estimate.mean())
        .put("low", estimate.low())
        .put("high", estimate.high())
        .put("games", result.games())
        .put("odds", odds);
  }

  private static List<String> row(Odds odds) {
    BigDecimal oneIn = odds.oneIn();
    if (oneIn == null) {
      return List.of(odds.question(), percent(odds.exact()), "impossible");
    }
    String shown =
        isPlain(odds.exact()) ? Format.decimal(oneIn.doubleValue(), 2) : scientific(oneIn);
    return List.of(odds.question(), percent(odds.exact()), "1 in " + shown);
  }

  /** Rounds to six digits, so a near certainty may show as 100%. */
  private static String percent(BigDecimal chance) {
    BigDecimal shown = chance.scaleByPowerOfTen(2).round(SHOWN_DIGITS).stripTrailingZeros();
    return (chance.signum() == 0 || isPlain(chance) ? shown.toPlainString() : scientific(shown))
        + "%";
  }

  private static boolean isPlain(BigDecimal chance) {
    return chance.compareTo(SMALLEST_PLAIN) >= 0;
  }

  private static String scientific(BigDecimal number) {
    return String.format(Locale.ROOT, "%.5e", number);
  }
}
