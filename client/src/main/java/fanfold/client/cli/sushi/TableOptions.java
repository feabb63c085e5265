package fanfold.client.cli.sushi;

import fanfold.client.cli.options.TextOrFile;
import fanfold.client.cli.run.CommandContext;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.OrderReader;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Strategy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say which game the player sits down to, and with whom. */
final class TableOptions {
  @Mixin RulesOptions game;

  @Option(
      names = "--opponent",
      paramLabel = "WHO",
      description =
          "random, random-order, greedy, lookahead, regular, expert, or an order or its file. Repeat it to seat the table in passing order.")
  List<String> opponents = new ArrayList<>();

  @Mixin WeightsOption weights;

  /** Without an opponent, the other seats play at random. */
  Match match(CommandContext run) {
    return match(game.rules(run::textOrFile), run::textOrFile, run::remark, Strategy.Named.RANDOM);
  }

  Match match(
      Rules rules, Function<String, TextOrFile> files, Consumer<String> remarks, Strategy usual) {
    OrderReader reader = new OrderReader(rules);
    // A built-in name wins over a file that happens to have it.
    return new Match(
        rules,
        opponents.isEmpty()
            ? List.of(usual)
            : opponents.stream()
                .map(
                    value ->
                        OrderReader.named(value)
                            .orElseGet(
                                () -> files.apply(value).readList(reader::strategy, remarks)))
                .toList());
  }

  /**
   * The match with its weights, if these players or the opponents need any. Check all input first.
   */
  Match trained(Match match, List<Strategy> players, CommandContext run) {
    if (match.usesWeights(players)) {
      return match.withWeights(weights.text(match.rules(), run));
    } else if (weights.given(match.rules(), run::textOrFile, _ -> {}).isPresent()) {
      run.remark("Only regular and expert play by --weights, and neither is at this table.");
    }
    return match;
  }
}
