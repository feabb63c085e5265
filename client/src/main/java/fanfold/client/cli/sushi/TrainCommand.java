package fanfold.client.cli.sushi;

import fanfold.client.analysis.sushi.OrderResult;
import fanfold.client.analysis.sushi.OrderStudies;
import fanfold.client.analysis.sushi.SelfPlay;
import fanfold.client.cli.options.Converters;
import fanfold.client.cli.run.CommandContext;
import fanfold.client.cli.run.SimulatingCommand;
import fanfold.client.internal.text.Format;
import fanfold.client.report.Report;
import fanfold.client.study.Result;
import fanfold.games.sushigo.SushiGo;
import fanfold.games.sushigo.learning.Weights;
import fanfold.games.sushigo.learning.WeightsFile;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Strategy;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Trains the weights of {@code regular} by self-play. */
@Command(
    name = "train",
    description =
        "Trains regular for a rule set by self-play, and writes weights.csv for --weights.",
    footer = {"", "Example:", "  fanfold sushi train --rules house.yaml --players 4 --out my-run"})
final class TrainCommand extends SimulatingCommand {
  private static final long GAMES_TO_MEASURE = 20_000;

  @Option(
      names = "--games",
      paramLabel = "N",
      converter = Converters.Trials.class,
      description = "How many games to learn from (default: up to 1M, by the size of the table).")
  @Nullable Long asked;

  @Mixin RulesOptions game;

  @Override
  protected boolean alwaysKeepsFolder() {
    return true;
  }

  @Override
  protected Report play(CommandContext run) {
    Rules rules = game.rules(run::textOrFile);
    long games = asked != null ? asked : SelfPlay.usualGames(rules);
    Weights weights = SelfPlay.train(rules, run.session(), run.seed(), games);
    Match match = new Match(rules, List.of(Strategy.Named.GREEDY), weights.toString());
    Result played =
        OrderStudies.comparing(run.study(SushiGo.NAME), match, List.of(Strategy.Named.REGULAR))
            .run(run.session(), Math.min(games, GAMES_TO_MEASURE))
            .getFirst();
    OrderResult result = OrderResult.of(Strategy.Named.REGULAR, played.tally());
    return new Report(SushiText.title(rules) + ", trained on " + Format.count(games, "game"))
        .say(
            "Win share %s against greedy, where par is %s."
                .formatted(SushiText.of(result), SushiText.par(rules)))
        .say("The weights are in the run folder, as weights.csv.")
        .attach("weights.csv", WeightsFile.write(weights, rules))
        .put("games", games)
        .put("againstGreedy", result);
  }
}
