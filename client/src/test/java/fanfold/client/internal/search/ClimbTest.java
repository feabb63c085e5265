package fanfold.client.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.core.Ranking;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** On a game with two peaks. No single move improves on abcdef, but cbdfea is better. */
class ClimbTest {
  private static final List<String> LOW_PEAK = List.of("a", "b", "c", "d", "e", "f");
  private static final List<String> HIGH_PEAK = List.of("c", "b", "d", "f", "e", "a");
  private static final OrderSpace SPACE = new OrderSpace(new Ranking("order", LOW_PEAK, List.of()));
  private static final int STEPS = 6;
  private static final Schedule.Stage NONE = Schedule.Stage.NONE;

  private final MadeUpGame game = new MadeUpGame(ClimbTest::chance);
  private final List<List<String>> leaders = new ArrayList<>();

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void aDetourReachesAPeakThatNoSingleMoveLeadsTo(long seed) {
    assertThat(SPACE.moves(LOW_PEAK))
        .allMatch(order -> chance(String.join("", order)) < chance("abcdef"));

    assertThat(climb(seed, 100_000_000).position()).isEqualTo(HIGH_PEAK);
    assertThat(leaders).hasSize(STEPS).startsWith(LOW_PEAK).endsWith(HIGH_PEAK);
  }

  @Test
  void allClimbersShareOneWaitAStepAndKeepToTheTrials() {
    climb(1, 100_000_000);

    assertThat(game.waits()).isEqualTo(STEPS);
    assertThat(game.rounds.get(1).candidates())
        .hasSizeGreaterThan(2 * SPACE.moves(LOW_PEAK).size());
    assertThat(game.trialsPlayed()).isBetween(99_000_000.0, 100_000_000.0);
  }

  @Test
  void thereIsNoDetourWhenOneClimberCannotTryAllItsMoves() {
    climb(1, 600);

    assertThat(game.rounds)
        .hasSize(STEPS)
        .allSatisfy(round -> assertThat(round.candidates()).hasSizeBetween(10, 21));
    assertThat(game.trialsPlayed()).isLessThanOrEqualTo(600);
  }

  private Climber<List<String>> climb(long seed, long trials) {
    Schedule schedule =
        new Schedule(4, NONE, NONE, new Schedule.Stage(STEPS, trials), NONE, NONE, 0, 0);
    Climber<List<String>> start =
        new Climber<>(List.of(new Scored<>(LOW_PEAK, 0)), _ -> true, SPACE.surrogate());
    return new Climb<>(SPACE, game.evaluator(seed, SPACE::parametersOf), schedule, new Random(seed))
        .from(start, leaders::add);
  }

  private static double chance(String order) {
    return order.endsWith("a")
        ? 0.83 - 0.02 * MadeUpGame.pairsOutOfOrder(order, "cbdfea")
        : 0.80 - 0.02 * MadeUpGame.pairsOutOfOrder(order, "abcdef");
  }
}
