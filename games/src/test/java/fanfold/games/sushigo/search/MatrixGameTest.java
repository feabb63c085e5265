package fanfold.games.sushigo.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class MatrixGameTest {
  @Test
  void rockPaperScissorsWithADoubleRockIsSolvedByItsKnownMixture() {
    MatrixGame game = new MatrixGame(new double[][] {{0, -1, 2}, {1, 0, -1}, {-2, 1, 0}});

    assertThat(new double[] {game.value(), game.share(0), game.share(1), game.share(2)})
        .containsExactly(new double[] {0, 0.25, 0.5, 0.25}, within(1e-9));
  }
}
