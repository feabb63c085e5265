package fanfold.client.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.core.Ranking;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** On a game with two peaks. No single move improves on abcdef, but cbdfea is better. */
class DetoursTest {
  private static final List<String> LOW_PEAK = List.of("a", "b", "c", "d", "e", "f");
  private static final List<String> HIGH_PEAK = List.of("c", "b", "d", "f", "e", "a");
  private static final OrderSpace SPACE = new OrderSpace(new Ranking("order", LOW_PEAK, List.of()));

  private final MadeUpGame game = new MadeUpGame(DetoursTest::chance);
  private final Detours<List<String>> detours =
      new Detours<>(SPACE, MadeUpGame.WINS, game.evaluator(1, SPACE::parametersOf));

  @Test
  void reachesAPeakThatNoSingleMoveLeadsTo() {
    assertThat(SPACE.moves(LOW_PEAK))
        .allMatch(order -> chance(String.join("", order)) < chance("abcdef"));

    assertThat(detours.from(LOW_PEAK, 100_000_000)).contains(HIGH_PEAK);
    assertThat(game.trialsPlayed()).isLessThanOrEqualTo(100_000_000);
  }

  @Test
  void playsNothingWhenItsStepsWouldFollowTheNoise() {
    assertThat(detours.from(LOW_PEAK, 100_000)).isEmpty();
    assertThat(game.rounds).isEmpty();
  }

  private static double chance(String order) {
    return order.endsWith("a")
        ? 0.83 - 0.02 * pairsOutOfOrder(order, "cbdfea")
        : 0.80 - 0.02 * pairsOutOfOrder(order, "abcdef");
  }

  private static long pairsOutOfOrder(String order, String best) {
    return IntStream.range(0, order.length())
        .mapToLong(i ->
            order
                .substring(i)
                .chars()
                .filter(later -> best.indexOf(later) < best.indexOf(order.charAt(i)))
                .count())
        .sum();
  }
}
