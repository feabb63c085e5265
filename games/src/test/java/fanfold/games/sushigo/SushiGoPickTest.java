package fanfold.games.sushigo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fanfold.core.BadInput;
import fanfold.core.Moments;
import fanfold.core.Tally;
import fanfold.core.internal.Batch;
import fanfold.core.internal.Catalog;
import fanfold.games.sushigo.referee.PickTrials;
import fanfold.games.sushigo.referee.VisiblePosition;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.ruleset.RuleSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SushiGoPickTest {
  private static final Rules ORIGINAL = RuleSet.named("original").forPlayers(2);

  @Test
  void theLeadOfALastPickIsItsPointsMinusTheRivalsExpectedPoints() {
    // Of the 104 unseen cards, 5 eggs give the rival 1, 10 salmon 2, 4 squid 3, 14 dumplings 1,
    // and 26 maki and 10 puddings 6. The squid on wasabi gives the player 9.
    VisiblePosition visible =
        VisiblePosition.parse(ORIGINAL, "squid", List.of("wasabi, chopsticks", "chopsticks"));
    Moments lead = play(visible).getFirst().momentsOf(PickTrials.LEAD);
    double expected = 9 - (5 + 20 + 12 + 14 + 36 * 6) / 104.0;
    assertThat(Math.abs(lead.mean() - expected))
        .isLessThan(4 * lead.deviation() / Math.sqrt((double) lead.count()));
  }

  @Test
  void theThirdSashimiBeatsASquid() {
    VisiblePosition visible =
        VisiblePosition.parse(ORIGINAL, "Squid, sashimi", List.of("sashimi, sashimi"));
    assertThat(visible.picks().stream().map(visible::pointsNow)).containsExactly(10, 3);
    assertThat(play(visible).getLast().momentsOf(Tally.difference(PickTrials.LEAD)).mean())
        .isLessThan(-1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ,                                   | egg     | a hand has 1 to 10 cards, not 0
          egg,egg,egg                         | egg,egg,egg | the deck has only 5 of egg, but the hand and tables show 6
          egg,egg,egg,egg,egg,squid,squid,squid,squid | wasabi,wasabi | with 9 cards in the hand, a table can hold at most 1 card besides desserts
          egg                                 | 10 puddings, 10 puddings, 10 puddings | with 1 card in the hand, a table can hold at most 29 cards including desserts
          """)
  void refusesAPositionThatCannotArise(String hand, String table, String message) {
    assertThatThrownBy(() -> VisiblePosition.parse(ORIGINAL, hand, List.of(table)))
        .isInstanceOf(BadInput.class)
        .hasMessage(message);
  }

  private static List<Tally> play(VisiblePosition visible) {
    Batch batch = Batch.of(SushiGoPick.NAME, SushiGoPick.parametersOf(visible), 7, "test", 5000);
    return Catalog.installed()
        .run(
            batch.withCandidates(
                visible.picks().stream().map(SushiGoPick::candidateOf).toList(), true));
  }
}
