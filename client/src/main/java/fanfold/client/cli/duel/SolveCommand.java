package fanfold.client.cli.duel;

import static java.util.stream.Collectors.joining;

import fanfold.client.cli.common.OutputOption;
import fanfold.client.report.Report;
import fanfold.client.report.TextGrid;
import fanfold.core.Parameter;
import fanfold.games.duel.GameValue;
import fanfold.games.duel.MagicSquare;
import fanfold.games.duel.Position;
import fanfold.games.duel.Rules;
import fanfold.games.duel.Solver;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Gatherers;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Solves a position. */
@Command(
    name = "solve",
    sortOptions = false,
    abbreviateSynopsis = true,
    description =
        "Shows who wins with best play, which picks win, draw or lose, and the winning sets.",
    footer = {"", "Example:", "  fanfold duel solve --moves 5,3"})
final class SolveCommand implements Runnable {
  private static final int MAX_SETS_PER_LINE = 4;
  private static final int GAP = 3;

  @Mixin BubbleOptions options;

  @Mixin OutputOption output;

  @Override
  public void run() {
    Position position = options.position();
    Rules rules = position.rules();
    Solver solver = new Solver(rules);
    String outcome = outcome(solver.valueForFirstPlayer(position));
    String ending = outcome.equals("draw") ? "it is a draw" : "the " + outcome + " player wins";
    Map<String, String> moves = new LinkedHashMap<>();
    Report report = new Report(DuelText.title(rules)).put("outcome", outcome).put("moves", moves);
    if (position.picks() > 0) {
      report.say(DuelText.hands(position));
    }
    if (position.isOver()) {
      String with =
          position.winningSet().map(set -> " with " + DuelText.sum(rules, set)).orElse("");
      report.say("The game is over: " + ending + with + ".");
    } else {
      for (int bubble : Rules.bubblesIn(position.free()).toArray()) {
        moves.put(rules.numberOn(bubble), Parameter.wordFor(solver.valueOf(position, bubble)));
      }
      report.say(
          "The %s player picks next. With best play, %s.\n%s"
              .formatted(
                  position.isFirstPlayersTurn() ? "first" : "second",
                  ending,
                  DuelText.picks(position, solver)));
    }
    addSets(report, rules);
    MagicSquare.of(rules)
        .ifPresentOrElse(
            square -> addSquare(report, square),
            () -> report.say("No magic square turns this game into tic-tac-toe."));
    output.show(report);
  }

  private static String outcome(GameValue forFirstPlayer) {
    return switch (forFirstPlayer) {
      case WIN -> "first";
      case DRAW -> "draw";
      case LOSS -> "second";
    };
  }

  private static void addSets(Report report, Rules rules) {
    List<Integer> sets = rules.winningSets();
    List<String> sums = sets.stream().map(set -> DuelText.sum(rules, set)).toList();
    report
        .say(
            sets.isEmpty()
                ? "No set sums to the target."
                : "Winning sets (" + sets.size() + "):\n" + inColumns(sums))
        .put("target", new BigDecimal(rules.target()))
        .put("winningSets", sets.stream().map(set -> decimals(rules.numbersIn(set))).toList());
  }

  private static void addSquare(Report report, MagicSquare square) {
    List<String> cells = square.rows().stream().flatMap(List::stream).toList();
    report
        .say(
            "They are the lines of this magic square, so the game is tic-tac-toe:\n"
                + grid(cells, square.rows().size()))
        .put("magicSquare", square.rows().stream().map(SolveCommand::decimals).toList());
  }

  private static List<BigDecimal> decimals(List<String> numbers) {
    return numbers.stream().map(BigDecimal::new).toList();
  }

  private static String inColumns(List<String> sums) {
    return grid(sums, Math.clamp(TextGrid.LINE_WIDTH / columnWidth(sums), 1, MAX_SETS_PER_LINE));
  }

  private static int columnWidth(List<String> cells) {
    return GAP + cells.stream().mapToInt(String::length).max().orElseThrow();
  }

  private static String grid(List<String> cells, int columns) {
    String format = "%" + columnWidth(cells) + "s";
    return cells.stream()
        .map(format::formatted)
        .gather(Gatherers.windowFixed(columns))
        .map(row -> String.join("", row))
        .collect(joining("\n"));
  }
}
