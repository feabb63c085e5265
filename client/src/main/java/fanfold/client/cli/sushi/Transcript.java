package fanfold.client.cli.sushi;

import static java.util.stream.Collectors.joining;

import fanfold.client.report.Report;
import fanfold.client.report.Section;
import fanfold.games.sushigo.engine.Game;
import fanfold.games.sushigo.rules.Dish;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells one game, pick by pick and with its scores. */
final class Transcript {
  private Transcript() {}

  static void addTo(Report report, Game game) {
    for (int number = 1; number <= game.rounds().size(); number++) {
      Game.Round round = game.rounds().get(number - 1);
      if (game.rounds().size() == 1) {
        report.add(picks(round));
      } else {
        report.say("Round " + number).add(picks(round)).add(scores(rows(round.points()), game));
      }
    }
    addResultTo(report, game);
  }

  /** Adds the final scores, and who won. */
  static Report addResultTo(Report report, Game game) {
    List<List<String>> totals = new ArrayList<>();
    for (int number = 1; number <= game.rounds().size(); number++) {
      Game.Round round = game.rounds().get(number - 1);
      totals.addAll(
          game.rounds().size() == 1
              ? rows(round.points())
              : List.of(row("round " + number, round.totals())));
    }
    totals.addAll(rows(game.desserts()));
    totals.add(row("total", game.totals()));
    return report.add(scores(totals, game)).say(verdict(game));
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
    Stream<String> names = IntStream.range(0, game.totals().size()).mapToObj(Transcript::name);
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

  static String name(int seat) {
    return seat == 0 ? "you" : "opponent " + seat;
  }
}
