package fanfold.games.sushigo.exhaustive;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.core.Draws;
import fanfold.core.Moments;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SequentialTestTest {
  private static final int ORDERS = 4_000;

  /**
   * The first heat may spend 0.9 * 0.001 / sqrt(19) = 0.00021. Of 8 games that are each lost one
   * time in ten, 6 or more are lost with a chance of 0.000023, and 5 or more with 0.00043.
   */
  @Test
  void theFirstHeatCutsTheBinomialTail() {
    assertThat(new SequentialTest(0.9, 0.001).mostLosses(0)).isEqualTo(5);
  }

  /** The short heats have nine tenths of the risk. The standard error here is 0.005. */
  @Test
  void anOrderAtTheBoundIsLostAsOftenAsTheRiskAllows() {
    assertThat(shareRuledOut(new SequentialTest(0.9, 0.1), 0.9)).isBetween(0.07, 0.105);
  }

  @Test
  void aWorseOrderIsRuledOutAndABetterOneIsNot() {
    SequentialTest test = new SequentialTest(0.9, 0.001);
    assertThat(shareRuledOut(test, 0.85)).isEqualTo(1);
    assertThat(shareRuledOut(test, 0.95)).isZero();
  }

  /**
   * A long heat rules out at a divergence of ln(6 / 0.0001) = 11.0. In 10,000 games against a bound
   * of a half, a share of 48% has 8.0, and one of 47% has 18.0.
   */
  @Test
  void theLongHeatsFollowTheChernoffBound() {
    SequentialTest test = new SequentialTest(0.5, 0.001);
    assertThat(
            IntStream.of(0, 4_700, 4_800, 10_000)
                .mapToObj(
                    wins -> test.survives(Moments.of(1, wins).plus(Moments.of(0, 10_000 - wins)))))
        .containsExactly(false, false, true, true);
  }

  private static double shareRuledOut(SequentialTest test, double winShare) {
    Draws draws = Draws.seeded(1);
    int ruledOut = 0;
    for (int order = 0; order < ORDERS; order++) {
      int losses = 0;
      for (int heat = 0; heat < SequentialTest.SHORT_HEATS.size(); heat++) {
        for (int game = 0; game < SequentialTest.SHORT_HEATS.get(heat); game++) {
          losses += draws.chance(winShare) ? 0 : 1;
        }
        if (losses > test.mostLosses(heat)) {
          ruledOut++;
          break;
        }
      }
    }
    return (double) ruledOut / ORDERS;
  }
}
