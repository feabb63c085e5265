package fanfold.client.cli.sushi;

import fanfold.client.cli.common.CommandContext;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.OrderReader;
import fanfold.games.sushigo.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say which game the player sits down to, and with whom. */
final class TableOptions {
  @Mixin RulesOptions game;

  @Option(
      names = "--opponent",
      paramLabel = "WHO",
      defaultValue = "random",
      description =
          "random (the default), random-order, greedy, lookahead, or an order or its file. Repeat"
              + " it to seat the table in passing order.")
  List<String> opponents = new ArrayList<>();

  Match match(CommandContext run) {
    Rules rules = game.rules(run);
    OrderReader reader = new OrderReader(rules);
    return new Match(
        rules,
        opponents.stream().map(value -> run.textOrFile(value).read(reader::strategy)).toList());
  }
}
