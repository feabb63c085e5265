package fanfold.client.cli.duel;

import static java.util.stream.Collectors.joining;

import fanfold.client.cli.options.OutputOption;
import fanfold.client.cli.terminal.Terminal;
import fanfold.client.internal.store.RunFolder;
import fanfold.client.internal.store.StoredResult;
import fanfold.client.report.Chart;
import fanfold.client.report.Report;
import fanfold.client.report.Section;
import fanfold.client.report.TextGrid;
import fanfold.core.Parameter;
import fanfold.games.duel.GameValue;
import fanfold.games.duel.MagicSquare;
import fanfold.games.duel.Position;
import fanfold.games.duel.Rules;
import fanfold.games.duel.Solver;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Gatherers;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Solves a position. */
@Command(
    name = "solve",
    sortOptions = false,
    abbreviateSynopsis = true,
    description =
        "Shows who wins with best play, which picks win, draw or lose, and the winning sets.",
    footer = {"", "Example:", "  fanfold duel solve --moves 5,3"})
final class SolveCommand implements Callable<Integer> {
  private static final int MAX_SETS_PER_LINE = 4;
  private static final int GAP = 3;

  @Mixin BubbleOptions options;

  @Mixin OutputOption output;

  @Spec CommandSpec spec;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Write a report with the magic square to this new or empty folder.")
  @Nullable Path out;

  @Override
  public Integer call() throws IOException {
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
            square -> addSquare(report, square, position),
            () -> report.say("No magic square turns this game into tic-tac-toe."));
    if (out != null) {
      try (RunFolder folder = RunFolder.create(out)) {
        folder.save(StoredResult.PAGE, report.toHtml());
        Terminal.of(spec).err().println("The report is " + out.resolve(StoredResult.PAGE));
      }
    }
    output.show(report);
    return ExitCode.OK;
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
        .add(
            new Section.Drawing(
                sets.isEmpty()
                    ? "No set sums to the target."
                    : "Winning sets (" + sets.size() + "):\n" + inColumns(sums)))
        .put("target", new BigDecimal(rules.target()))
        .put("winningSets", sets.stream().map(set -> decimals(rules.numbersIn(set))).toList());
  }

  private static void addSquare(Report report, MagicSquare square, Position position) {

    report
        .say("They are the lines of this magic square, so the game is tic-tac-toe:")
        .add(
            new Chart.Square(
                "A magic square: every line sums to " + position.rules().target(),
                square.rows(),
                position.rules().numbersIn(position.firstPlayersHand()),
                position.rules().numbersIn(position.secondPlayersHand())))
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
