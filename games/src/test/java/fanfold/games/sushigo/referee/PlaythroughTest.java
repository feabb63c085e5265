package fanfold.games.sushigo.referee;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import fanfold.games.sushigo.SushiGo;
import fanfold.games.sushigo.engine.Game;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Strategy;
import fanfold.games.sushigo.ruleset.RuleSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * One whole game of each rule set, kept as text so that any change in play shows as a diff. Run
 * with {@code -Dsnapshots=update} to write them anew.
 */
class PlaythroughTest {
  static Stream<String> ruleSets() {
    return RuleSet.builtIn().stream().map(RuleSet::source);
  }

  @ParameterizedTest
  @MethodSource("ruleSets")
  void matchesTheRecordedGame(String name) throws IOException {
    RuleSet set = RuleSet.named(name);
    Rules rules = set.forPlayers(Math.min(3, set.seats().most()));
    List<Strategy> opponents = List.of(Strategy.Named.GREEDY, Strategy.Named.RANDOM_ORDER);
    Match match = new Match(rules, opponents.subList(0, rules.players() - 1));
    Order order = Order.of(rules.plainEntries().reversed());
    String text = textOf(match, order, SushiGo.replay(match, order, false, 1, "playthrough", 0));

    Path file = Path.of("src/test/playthroughs/sushi-go", name.replace(':', '-') + ".txt");
    if ("update".equals(System.getProperty("snapshots"))) {
      Files.writeString(file, text);
    }
    assertThat(file).hasContent(text);
  }

  private static String textOf(Match match, Order order, Game game) {
    StringBuilder text = new StringBuilder(order + " against " + match.opponents() + "\n");
    for (Game.Round round : game.rounds()) {
      text.append("\n");
      round.turns().getFirst().forEach(pick -> text.append("dealt " + pick.hand() + "\n"));
      for (List<Game.Pick> turn : round.turns()) {
        text.append(turn.stream().map(PlaythroughTest::textOf).collect(joining(" | ", "", "\n")));
      }
      text.append("points " + round.points() + "\n");
    }
    return text + "\ndesserts %s\ntotals %s\n".formatted(game.desserts(), game.totals());
  }

  private static String textOf(Game.Pick pick) {
    return pick.card() + (pick.events().isEmpty() ? "" : " " + pick.events());
  }
}
