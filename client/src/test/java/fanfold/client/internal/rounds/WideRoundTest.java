package fanfold.client.internal.rounds;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.client.dispatch.Round;
import fanfold.client.dispatch.Rounds;
import fanfold.core.internal.Catalog;
import fanfold.games.sushigo.rules.Entry;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.ruleset.RuleSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WideRoundTest {
  private static final Rounds HERE = Batches.onThisThread(Catalog.installed());
  private static final Round LIKE = Round.of("sushi-go", Map.of(), 1, "test", 100);
  private static final List<Map<String, String>> ORDERS =
      IntStream.range(0, 6).mapToObj(WideRoundTest::order).toList();

  @Test
  void itsPartsGiveTheTalliesOfOneRound() {
    WideRound plain = WideRound.of(LIKE, ORDERS, 4);
    WideRound paired = WideRound.paired(LIKE, ORDERS.getFirst(), ORDERS.subList(1, 6), 2);
    assertThat(plain.parts()).hasSize(2);
    assertThat(paired.parts()).hasSize(3);
    assertThat(
            WideRound.playAll(
                List.of(plain, WideRound.of(LIKE, List.of(), 4), paired), HERE::playAll))
        .containsExactly(
            HERE.play(LIKE.withCandidates(ORDERS, false)),
            List.of(),
            HERE.play(LIKE.withCandidates(ORDERS, true)));
  }

  @Test
  void aLeaderWithoutChallengersStillPlays() {
    assertThat(WideRound.paired(LIKE, ORDERS.getFirst(), List.of(), 2).play(HERE::playAll))
        .hasSize(1);
  }

  private static Map<String, String> order(int rotation) {
    List<Entry> entries = new ArrayList<>(RuleSet.named("fourteen").forPlayers(2).plainEntries());
    Collections.rotate(entries, rotation);
    return Map.of("order", Order.of(entries).toString());
  }
}
