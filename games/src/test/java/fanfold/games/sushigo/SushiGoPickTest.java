package fanfold.games.sushigo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fanfold.core.BadInput;
import fanfold.core.Moments;
import fanfold.core.Tally;
import fanfold.core.internal.Batch;
import fanfold.core.internal.Catalog;
import fanfold.games.sushigo.advice.Readings;
import fanfold.games.sushigo.advice.TypedPosition;
import fanfold.games.sushigo.advice.VisiblePosition;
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
    // Of the 89 unseen cards, 5 eggs give the rival 1, 10 salmon 2, 4 squid 3, 14 dumplings 1,
    // and 26 maki and 10 puddings 6. The squid on wasabi gives the player 9. The rest is level.
    String rest = "3 sashimi, 4 tempura, chopsticks";
    VisiblePosition visible = position(1, "squid", "wasabi, " + rest, "chopsticks, " + rest);

    Moments lead = play(visible).getFirst().momentsOf("score");

    double expected = 9 - (5 + 20 + 12 + 14 + 36 * 6) / 89.0;
    assertThat(lead.mean())
        .isCloseTo(expected, within(4 * lead.deviation() / Math.sqrt((double) lead.count())));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1 | ,           | egg         | ?       | a hand has 1 to 10 cards, not 0
          1 | 7 egg       | 3 squid     | ?       | the deck has only 5 of egg, but the hands and tables show 7
          1 | 9 salmon    | 2 wasabi    | ?       | your table has 2 cards besides desserts
          1 | 3 salmon    | 7 tempura   | pudding | rival 1's table has only 1 card. List all of it, or leave it out
          1 | 9 salmon    | 3 puddings  | ?       | If some are desserts of earlier rounds, say which round it is
          2 | 9 salmon    | egg / egg   | ?       | with only the desserts of earlier rounds before it
          1 | 9 salmon    | pudding / egg | ?     | If some are desserts of earlier rounds, say which round it is
          2 | 9 salmon    | / pudding, egg | ?    | your table has 2 cards after the slash
          4 | 10 salmon   | ?           | ?       | has 3 rounds, so there is no round 4
          """)
  void refusesAPositionThatCannotArise(
      int round, String hand, String table, String rival, String message) {
    assertThatThrownBy(() -> position(round, hand, table, rival))
        .isInstanceOf(BadInput.class)
        .hasMessageEndingWith(message);
  }

  private static VisiblePosition position(int round, String hand, String table, String rival) {
    return Readings.of(
            TypedPosition.parse(ORIGINAL, round, "", "", List.of(hand), List.of(table, rival)))
        .likeliest();
  }

  private static List<Tally> play(VisiblePosition visible) {
    Batch batch =
        Batch.of(SushiGoPick.NAME, SushiGoPick.parametersOf(visible, ""), 7, "test", 5000);
    return Catalog.installed()
        .run(
            batch.withCandidates(
                visible.moves().stream().map(SushiGoPick::candidateOf).toList(), true));
  }
}
