package fanfold.client.cli.sushi;

import static java.util.stream.Collectors.joining;

import fanfold.client.cli.Converters;
import fanfold.client.cli.Run;
import fanfold.client.cli.SimulatingCommand;
import fanfold.client.report.Format;
import fanfold.client.report.Report;
import fanfold.client.report.Section;
import fanfold.core.BadInput;
import fanfold.core.Sha256;
import fanfold.games.sushigo.SushiGo;
import fanfold.games.sushigo.referee.Game;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
  @Option(
      names = "--order",
      paramLabel = "ORDER",
      required = true,
      description = TableOptions.ORDER_HELP)
  List<String> orderTexts = new ArrayList<>();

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
  protected Report play(Run run) {
    if (games != null && number > games) {
      throw new BadInput("there is no game " + number + " among " + games + " games");
    }
    Match match = table.match(run);
    Report report = new Report(TableOptions.title(match) + ", game " + Format.count(number));
    List<Game> played = new ArrayList<>();
    for (String text : orderTexts) {
      Order order = TableOptions.order(text, match, run);
      Game game = SushiGo.replay(match, order, run.seed(), EvalCommand.PHASE, number - 1);
      report.say("Your order: " + order).add(picks(game)).add(scores(game)).say(verdict(game));
      played.add(game);
    }
    return report
        .say("Seed " + run.seed())
        .put("game", number)
        .put("replays", played)
        .put("fingerprint", Sha256.fingerprint(played.toString()));
  }

  private static Section picks(Game game) {
    List<List<String>> rows = new ArrayList<>();
    for (int turn = 0; turn < game.seats().getFirst().picks().size(); turn++) {
      for (int seat = 0; seat < game.seats().size(); seat++) {
        Game.Pick pick = game.seats().get(seat).picks().get(turn);
        rows.add(
            List.of(
                seat == 0 ? Integer.toString(turn + 1) : "",
                name(seat),
                pick.card().toString(),
                pick.hand().stream().map(Object::toString).collect(joining(" "))));
      }
    }
    return new Section.Table(List.of("turn", "seat", "takes", "from"), rows);
  }

  private static Section scores(Game game) {
    List<List<String>> rows = new ArrayList<>();
    for (String rule : game.seats().getFirst().points().keySet()) {
      rows.add(row(rule, game, seat -> seat.points().getOrDefault(rule, 0)));
    }
    rows.add(row("total", game, Game.Seat::total));
    Stream<String> names = IntStream.range(0, game.seats().size()).mapToObj(ReplayCommand::name);
    return new Section.Table(Stream.concat(Stream.of("points"), names).toList(), rows);
  }

  private static List<String> row(String label, Game game, Function<Game.Seat, Integer> points) {
    return Stream.concat(Stream.of(label), game.seats().stream().map(points).map(String::valueOf))
        .toList();
  }

  private static String verdict(Game game) {
    int own = game.seats().getFirst().total();
    int bestOther = game.seats().stream().skip(1).mapToInt(Game.Seat::total).max().orElseThrow();
    String how = own == bestOther ? " on the tie-break." : ".";
    return switch (game.winners()) {
      case 0 -> "You lose" + how;
      case 1 -> "You win" + how;
      default -> "You share the win.";
    };
  }

  private static String name(int seat) {
    return seat == 0 ? "you" : "opponent " + seat;
  }
}
