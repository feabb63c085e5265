package fanfold.client.internal.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each candidate is named after its chance of winning, in thousandths. */
class RaceTest {
  private final MadeUpGame game = new MadeUpGame(name -> Integer.parseInt(name) / 1000.0);

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void theOneBetterChallengerWinsFromAnyPlace(long seed) {
    List<Integer> field = new ArrayList<>(IntStream.range(760, 800).boxed().toList());
    field.add((int) (13 * seed), 810);

    assertThat(race(seed).winner(800, field, 3, 3_000_000)).isEqualTo(810);
  }

  @Test
  void theLeaderStaysWhenAllOthersAreWorse() {
    assertThat(race(1).winner(800, List.of(700, 710, 720, 730), 3, 1_000_000)).isEqualTo(800);
  }

  @Test
  void aLeaderWithoutChallengersPlaysNothing() {
    assertThat(race(1).winner(800, List.of(), 3, 1_000_000)).isEqualTo(800);
    assertThat(game.rounds).isEmpty();
  }

  @Test
  void everyHeatIsPairedWithTheLeaderCostsTheSameAndCutsTheFieldByOneFactor() {
    race(1).winner(800, IntStream.range(736, 800).boxed().toList(), 3, 3_000_000);

    assertThat(game.rounds)
        .extracting(round -> round.candidates().size())
        .containsExactly(65, 17, 5);
    assertThat(game.rounds)
        .allSatisfy(
            round -> {
              assertThat(round.paired()).isTrue();
              assertThat(round.candidates().getFirst()).containsEntry("order", "800");
              assertThat(round.size()).isCloseTo(1_000_000, withinPercentage(1));
            });
    assertThat(game.trialsPlayed()).isLessThanOrEqualTo(3_000_000);
  }

  @Test
  void aFieldTooLargeForOneRoundLosesNobodyAndTakesNoMoreWaits() {
    MadeUpGame lastIsBest = new MadeUpGame(name -> name.equals("2500") ? 0.9 : 0.5);
    Race<Integer> race =
        new Race<>(lastIsBest.evaluator(1, number -> Map.of("order", number.toString())));

    assertThat(race.winner(0, IntStream.rangeClosed(1, 2500).boxed().toList(), 3, 3_000_000))
        .isEqualTo(2500);
    assertThat(lastIsBest.waits()).isEqualTo(3);
    assertThat(lastIsBest.trialsPlayed()).isLessThanOrEqualTo(3_000_000);
  }

  private Race<Integer> race(long seed) {
    return new Race<>(game.evaluator(seed, chance -> Map.of("order", chance.toString())));
  }
}
