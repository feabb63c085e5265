package fanfold.client.analysis.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import example.games.Market;
import example.games.TicTacToe;
import fanfold.client.analysis.game.GameBalance.Move;
import fanfold.client.analysis.game.GameBalance.Standing;
import fanfold.client.stats.Estimate;
import fanfold.client.study.Study;
import fanfold.core.Draws;
import fanfold.core.Moments;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * In the market, two dice from 0 to 3 differ by 1 in 3 of 16 cases, and by more in another 3. So a
 * seat that is a point behind has a win share of 4.5 in 16.
 */
class BalanceTest {
  private static final double A_POINT_BEHIND = 4.5 / 16;
  private static final Study MARKET = Study.of(new Market(), 1).playedBy("greedy");

  @Test
  void worthIsWhatAvoidingAMoveLoses() {
    GameBalance balance = Balance.of(MARKET).run(8_000).getFirst();

    assertThat(balance.moves())
        .extracting(Move::move, move -> move.taken().mean(), Move::verdict)
        .containsExactlyInAnyOrder(
            tuple("GOLD", 1.0, Standing.DOMINANT),
            tuple("SILVER", 0.0, Standing.NEVER_WORTH_TAKING),
            tuple("DUST", 0.0, Standing.NEVER_WORTH_TAKING));
    assertThat(balance.moves().getFirst().worth().mean())
        .isCloseTo(0.5 - A_POINT_BEHIND, within(0.01));
    assertThat(balance.seats()).allMatch(seat -> seat.edge() == 0);
    assertThat(balance.draws().mean()).isCloseTo(0.25, within(0.015));
    assertThat(balance.length().mean().mean()).isEqualTo(2);
    assertThat(balance.margin().mean().mean()).isCloseTo(20 / 16.0, within(0.03));
  }

  @Test
  void variantsPlayTheSameDeals() {
    List<GameBalance> variants = Balance.of(MARKET.vary("bonus", 0, 1)).run(2_000);
    GameBalance.Seat first = variants.getLast().seats().getFirst();

    assertThat(first.edge()).isEqualTo(-1);
    assertThat(first.difference().mean()).isCloseTo(A_POINT_BEHIND - 0.5, within(0.02));
    assertThat(first.difference().margin()).isLessThan(first.share().margin());
  }

  @Test
  void theLadderShowsThatSkillTakesTheFirstSeatsEdgeAway() {
    GameBalance balance =
        Balance.of(Study.of(new TicTacToe(), 1).playedBy("random")).run(300).getFirst();
    GameBalance.Rung strongest = balance.ladder().getLast();

    assertThat(balance.seats().getFirst().edge()).isEqualTo(1);
    assertThat(strongest.winShare().low()).isGreaterThan(0.85);
    assertThat(strongest.seats().getFirst().mean()).isCloseTo(0.5, within(0.05));
    assertThat(balance.trend()).isEqualTo(GameBalance.Trend.MOVING);
    assertThat(balance.leaderWins()).isNull();
  }

  /** Each game takes all of its ten chances or none, so there are only as many as games. */
  @Test
  void aRatesIntervalAllowsForChancesThatGoTogether() {
    Draws draws = Draws.seeded(1);
    int covered = 0;
    for (int run = 0; run < 1_000; run++) {
      int all = 0;
      for (int game = 0; game < 100; game++) {
        all += draws.chance(0.3) ? 1 : 0;
      }
      Moments taken = Moments.of(10, all).plus(Moments.of(0, 100 - all));
      Moments passed = Moments.of(0, all).plus(Moments.of(10, 100 - all));
      covered += Estimate.ofRate(taken, passed, Moments.of(10, 100)).includes(0.3) ? 1 : 0;
    }
    assertThat(covered).isBetween(920, 975);
  }
}
