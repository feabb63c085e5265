package fanfold.client.analysis.sushi;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.core.Moments;
import fanfold.core.Tally;
import fanfold.games.sushigo.table.ResultCounter;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TournamentTest {
  @Test
  void findsRockPaperAndScissorsAmongOthers() {
    Tournament played =
        winsInAThousand(
            2,
            new int[][] {
              {500, 100, 200, 300}, {900, 500, 400, 600}, {800, 600, 500, 400}, {700, 400, 600, 500}
            });
    assertThat(played.cycle()).containsExactly(1, 3, 2);
    assertThat(played.strongestAgainst(0)).isEqualTo(1);
  }

  @Test
  void winsWithinTheNoiseMakeNoCycle() {
    int[][] wins = {{500, 510, 400}, {490, 500, 600}, {600, 400, 500}};
    assertThat(winsInAThousand(2, wins).cycle()).isEmpty();
  }

  @Test
  void atALargeTableItIsNotEnoughToBeTheOddOneOut() {
    int[][] wins = {{250, 350, 350}, {350, 250, 350}, {350, 350, 250}};
    assertThat(winsInAThousand(4, wins).cycle()).isEmpty();
  }

  /** A row is an order, and a column its opponent. */
  private static Tournament winsInAThousand(int players, int[][] wins) {
    return new Tournament(
        players,
        IntStream.range(0, wins.length)
            .mapToObj(opponent -> Arrays.stream(wins).map(row -> tally(row[opponent])).toList())
            .toList());
  }

  private static Tally tally(int wins) {
    return Tally.of(1000)
        .withMoments(ResultCounter.WIN_SHARE, Moments.of(1, wins).plus(Moments.of(0, 1000 - wins)));
  }
}
