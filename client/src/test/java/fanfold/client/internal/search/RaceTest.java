package fanfold.client.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.client.dispatch.Round;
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

    assertThat(race(seed).winner(800, field, 1_000_000)).isEqualTo(810);
  }

  @Test
  void theLeaderStaysWhenAllOthersAreWorseAndTheyDropOutAtOnce() {
    assertThat(race(1).winner(800, List.of(700, 710, 720, 730), 1_000_000)).isEqualTo(800);
    assertThat(game.rounds).hasSize(1);
  }

  @Test
  void everyHeatIsPairedWithTheLeaderKeepsToItsTrialsAndHalvesTheField() {
    race(1).winner(800, IntStream.range(768, 800).boxed().toList(), 10_000);

    assertThat(game.rounds).hasSizeBetween(2, Race.heatsFor(32));
    for (int heat = 0; heat < game.rounds.size(); heat++) {
      Round round = game.rounds.get(heat);
      assertThat(round.paired()).isTrue();
      assertThat(round.candidates().getFirst()).containsEntry("order", "800");
      assertThat(round.candidates().size() - 1).isLessThanOrEqualTo(32 >> heat);
      assertThat(round.size()).isLessThanOrEqualTo(10_000);
    }
  }

  private Race<Integer> race(long seed) {
    return new Race<>(
        MadeUpGame.WINS, game.evaluator(seed, chance -> Map.of("order", chance.toString())));
  }
}
