package fanfold.client.cli.sushi;

import fanfold.client.cli.options.Converters;
import fanfold.client.cli.run.CommandContext;
import fanfold.client.cli.run.SimulatingCommand;
import fanfold.client.internal.text.Format;
import fanfold.client.report.Report;
import fanfold.core.BadInput;
import fanfold.core.text.Fingerprint;
import fanfold.games.sushigo.SushiGo;
import fanfold.games.sushigo.engine.Game;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Strategy;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Shows one game of an {@code eval}, as the referee plays it. */
@Command(
    name = "replay",
    description = "Shows one game of an eval with the same seed, pick by pick.",
    footer = {"", "Example:", "  fanfold sushi replay --order mine.txt --seed 1 --game 42"})
final class ReplayCommand extends SimulatingCommand {
  @Mixin PlayerOptions players;

  @Option(
      names = "--game",
      paramLabel = "N",
      defaultValue = "1",
      converter = Converters.Trials.class,
      description = "Which game, counted from 1 (default: ${DEFAULT-VALUE}).")
  long number;

  @Option(
      names = "--games",
      paramLabel = "N",
      converter = Converters.Trials.class,
      description = "How many games the eval had. It does not change the game.")
  @Nullable Long games;

  @Mixin TableOptions table;

  @Override
  protected Report play(CommandContext run) {
    if (games != null && number > games) {
      throw new BadInput("there is no game " + number + " among " + games + " games");
    }
    Match untrained = table.match(run);
    List<PlayerOptions.Entrant> entrants = players.read(untrained.rules(), run);
    Match match = table.trained(untrained, PlayerOptions.strategiesOf(entrants), run);
    boolean singleGames =
        entrants.stream().anyMatch(each -> match.against(each.strategy()).isSlow());
    Report report = new Report(SushiText.title(match) + ", game " + Format.count(number));
    List<Game> played = new ArrayList<>();
    for (Strategy player : PlayerOptions.strategiesOf(entrants)) {
      Game game =
          SushiGo.replay(match, player, singleGames, run.seed(), EvalCommand.PHASE, number - 1);
      report.say(
          SushiText.of(
              new PlayerOptions.Entrant(
                  player instanceof Order ? "Your order" : "You play as", player)));
      Transcript.addTo(report, game);
      played.add(game);
    }
    return report
        .say("Seed " + run.seed())
        .put("game", number)
        .put("replays", played)
        .put("fingerprint", Fingerprint.of(played.toString()));
  }
}
