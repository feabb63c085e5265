package fanfold.client.analysis.dice;

import fanfold.games.dice.Condition;
import fanfold.games.dice.Question;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A question's exact chance, which may be far too small for a double. The components are the JSON
 * keys.
 *
 * @param question the question in words
 * @param oneIn the reciprocal of the chance, or null if the chance is zero
 */
public record Odds(String question, BigDecimal exact, @Nullable BigDecimal oneIn) {
  private static final MathContext PRECISION = new MathContext(17);

  static Odds of(Question question, BigDecimal chance) {
    BigDecimal oneIn = chance.signum() == 0 ? null : BigDecimal.ONE.divide(chance, PRECISION);
    return new Odds(wordsFor(question), chance.round(PRECISION).stripTrailingZeros(), oneIn);
  }

  private static String wordsFor(Question question) {
    return switch (question) {
      case Question.Drought drought ->
          String.format(Locale.ROOT, "a drought of %,d or more", drought.length());
      case Question.Times(Condition count) -> {
        String words = count.toString();
        yield (words.matches("\\d+") ? "exactly " : "")
            + words
            + (words.matches("\\D*1") ? " time" : " times");
      }
    };
  }
}
