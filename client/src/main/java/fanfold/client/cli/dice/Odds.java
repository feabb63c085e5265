package fanfold.client.cli.dice;

import fanfold.client.report.Format;
import fanfold.games.dice.Condition;
import fanfold.games.dice.Question;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A question's exact answer, which may be far too small for a double.
 *
 * @param oneIn absent if it cannot happen
 */
record Odds(String question, BigDecimal exact, @Nullable BigDecimal oneIn) {
  private static final MathContext KEPT = new MathContext(17);
  private static final MathContext SHOWN = new MathContext(6);
  private static final BigDecimal SMALLEST_PLAIN = new BigDecimal("1e-12");

  static Odds of(Question question, BigDecimal chance) {
    BigDecimal oneIn = chance.signum() == 0 ? null : BigDecimal.ONE.divide(chance, KEPT);
    return new Odds(wordsFor(question), chance.round(KEPT).stripTrailingZeros(), oneIn);
  }

  /** Six digits of it, where 100% may be rounded up. */
  static String percent(BigDecimal chance) {
    BigDecimal shown = chance.scaleByPowerOfTen(2).round(SHOWN).stripTrailingZeros();
    return (chance.signum() == 0 || isPlain(chance) ? shown.toPlainString() : scientific(shown))
        + "%";
  }

  List<String> row() {
    if (oneIn == null) {
      return List.of(question, percent(exact), "impossible");
    }
    String odds = isPlain(exact) ? Format.decimal(oneIn.doubleValue(), 2) : scientific(oneIn);
    return List.of(question, percent(exact), "1 in " + odds);
  }

  private static String wordsFor(Question question) {
    return switch (question) {
      case Question.Drought drought ->
          "a drought of " + Format.count(drought.length()) + " or more";
      case Question.Times(Condition count) -> {
        String words = count.toString();
        yield (words.matches("\\d+") ? "exactly " : "")
            + words
            + (words.matches("\\D*1") ? " time" : " times");
      }
    };
  }

  private static boolean isPlain(BigDecimal chance) {
    return chance.compareTo(SMALLEST_PLAIN) >= 0;
  }

  private static String scientific(BigDecimal number) {
    return String.format(Locale.ROOT, "%.5e", number);
  }
}
