package fanfold.client.analysis.sushi;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.client.dispatch.Round;
import fanfold.client.dispatch.Rounds;
import fanfold.core.Tally;
import fanfold.games.sushigo.referee.Training;
import fanfold.games.sushigo.ruleset.RuleSet;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PolicyGradientTest {
  private final List<Round> played = new ArrayList<>();

  /**
   * Adam's first step is the gradient over its own size. Here it is 12.8 times 0.3 of the slope,
   * over the slope's size plus half of the mean size, which is 100.
   */
  @Test
  void theFirstStepFollowsTheSignAndIsShortForAFaintSlope() {
    assertThat(improve(1, 390, -10, 0)).containsExactly(103, 100, 100);
    assertThat(improve(1, 200, -200, 0)).containsExactly(103, 97, 100);
  }

  @Test
  void theScaleOfTheGradientDoesNotMatter() {
    int[] weights = improve(20, 3, -1, 0);
    assertThat(weights[0]).isGreaterThan(150);
    assertThat(weights[1]).isLessThan(75);
    assertThat(improve(20, 3_000_000, -1_000_000, 0)).isEqualTo(weights);
  }

  @Test
  void withoutAGradientNothingMoves() {
    assertThat(improve(3, 0, 0, 0)).containsExactly(100, 100, 100);
  }

  @Test
  void eachStepPlaysItsGamesOnFreshDeals() {
    improve(5, 1, 1, 1);
    assertThat(played).hasSize(5).extracting(Round::phase).doesNotHaveDuplicates();
    assertThat(played).extracting(Round::trials).containsOnly(64L);
  }

  private int[] improve(int steps, long... gradient) {
    Rounds steady =
        round -> {
          played.add(round);
          return List.of(Tally.of(round.trials()).withCounts(Training.GRADIENT, gradient));
        };
    return new PolicyGradient(steady, RuleSet.named("original").forPlayers(2), 1)
        .improve("test", new int[] {100, 100, 100}, steps, 64);
  }
}
