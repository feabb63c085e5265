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
import fanfold.games.sushigo.rules.Dish;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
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
      description = RulesOptions.ORDER_HELP)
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
      Order order = RulesOptions.order(text, match.rules(), run);
      Game game = SushiGo.replay(match, order, run.seed(), EvalCommand.PHASE, number - 1);
      report.say("Your order: " + order);
      describe(game, report);
      played.add(game);
    }
    return report
        .say("Seed " + run.seed())
        .put("game", number)
        .put("replays", played)
        .put("fingerprint", Sha256.fingerprint(played.toString()));
  }

  private static void describe(Game game, Report report) {
    List<List<String>> totals = new ArrayList<>();
    for (int number = 1; number <= game.rounds().size(); number++) {
      Game.Round round = game.rounds().get(number - 1);
      if (game.rounds().size() == 1) {
        report.add(picks(round));
        totals.addAll(rows(round.points()));
      } else {
        report.say("Round " + number).add(picks(round)).add(scores(rows(round.points()), game));
        totals.add(row("round " + number, round.totals()));
      }
    }
    totals.addAll(rows(game.desserts()));
    totals.add(row("total", game.totals()));
    report.add(scores(totals, game)).say(verdict(game));
  }

  private static Section picks(Game.Round round) {
    List<List<String>> rows = new ArrayList<>();
    for (int turn = 0; turn < round.turns().size(); turn++) {
      List<Game.Pick> picks = round.turns().get(turn);
      for (int seat = 0; seat < picks.size(); seat++) {
        Game.Pick pick = picks.get(seat);
        rows.add(
            List.of(
                seat == 0 ? Integer.toString(turn + 1) : "",
                name(seat),
                pick.card().toString(),
                pick.hand().stream().map(Object::toString).collect(joining(" "))));
        if (!pick.events().isEmpty()) {
          String events = pick.events().stream().map(Object::toString).collect(joining(", "));
          rows.add(List.of("", "", "", "(" + events + ")"));
        }
      }
    }
    return new Section.Table(List.of("turn", "seat", "takes", "from"), rows);
  }

  private static Section scores(List<List<String>> rows, Game game) {
    Stream<String> names = IntStream.range(0, game.totals().size()).mapToObj(ReplayCommand::name);
    return new Section.Table(Stream.concat(Stream.of("points"), names).toList(), rows);
  }

  private static List<List<String>> rows(Map<Dish, List<Integer>> points) {
    return points.entrySet().stream().map(e -> row(e.getKey().toString(), e.getValue())).toList();
  }

  private static List<String> row(String label, List<Integer> bySeat) {
    return Stream.concat(Stream.of(label), bySeat.stream().map(String::valueOf)).toList();
  }

  private static String verdict(Game game) {
    int own = game.totals().getFirst();
    int bestOther = Collections.max(game.totals().subList(1, game.totals().size()));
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
