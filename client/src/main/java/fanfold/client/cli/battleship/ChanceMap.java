package fanfold.client.cli.battleship;

import fanfold.client.analysis.battleship.ChanceStatistics;
import fanfold.client.internal.text.Format;
import fanfold.client.report.Chart;
import fanfold.client.stats.Estimate;
import fanfold.core.Parameter;
import fanfold.games.battleship.Answer;
import fanfold.games.battleship.Board;
import fanfold.games.battleship.layouts.Chances;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;

/**
 * Formats one board's chances as text, a chart, JSON and CSV.
 *
 * @param name the candidate's name, which is empty if there is only one candidate
 */
record ChanceMap(String name, Chances chances) {
  private static final int MAX_CELLS_NAMED = 12;

  private Board board() {
    return chances.rules().board();
  }

  private ChanceStatistics statistics() {
    return new ChanceStatistics(chances);
  }

  private Estimate estimate(int cell) {
    return statistics().estimate(cell);
  }

  /** Such as {@code counted exactly over 80,848 layouts}. */
  String source() {
    return (chances.exact() ? "counted exactly over " : "estimated from a sample of ")
        + Format.count(chances.layouts(), "layout");
  }

  /** A sentence that says whether the chances are exact, and gives the error if they are not. */
  String method() {
    String found = "These chances were " + source() + ".";
    return chances.exact()
        ? found
        : found + "\nEach is accurate to " + margin() + " percentage points (95% interval).";
  }

  /** The widest 95% margin of any cell, in percentage points. */
  String margin() {
    double widest = 100 * statistics().widestMargin();
    return chances.exact() ? "0" : "±" + Format.decimal(widest, Format.decimalsFor(widest / 10));
  }

  /** Such as {@code E5, E6, F5, F6 (21.36%)}. */
  String bestShots() {
    List<Integer> best = chances.best();
    if (best.isEmpty()) {
      return "none, since every ship is sunk";
    }

    String cells =
        best.size() > MAX_CELLS_NAMED
            ? board().names(best.subList(0, 3)) + " and " + (best.size() - 3) + " more"
            : board().names(best);
    return cells + " (" + Format.percent(statistics().bestChance(), 2) + ")";
  }

  String centreToCorner() {
    return statistics()
        .centreToCorner()
        .map(
            ratio ->
                Format.decimal(ratio.mean(), 3)
                    + (chances.exact() ? "" : " ± " + Format.decimal(ratio.margin(), 3)))
        .orElse("none, since no layout had a ship on a corner");
  }

  Chart.Grid grid() {
    return new Chart.Grid(
        name,
        board().rowNames(),
        board().columnNames(),
        cells()
            .mapToObj(
                cell ->
                    new Chart.Cell(
                        100 * estimate(cell).mean(), 100 * estimate(cell).margin(), mark(cell)))
            .toList());
  }

  Map<String, Object> json() {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("rules", chances.rules().toString());
    json.put("placement", Parameter.wordFor(chances.rules().placement()));
    json.put("exact", chances.exact());
    json.put("layouts", chances.layouts());
    json.put("best", chances.best().stream().map(board()::name).toList());
    chances.centreToCorner().ifPresent(ratio -> json.put("centreToCorner", ratio.value()));
    json.put("probabilities", inRows(chances.probabilities()::get));
    chances.counts().ifPresent(counts -> json.put("counts", inRows(counts::get)));
    if (!chances.exact()) {
      json.put("low", inRows(cell -> estimate(cell).low()));
      json.put("high", inRows(cell -> estimate(cell).high()));
    }
    return json;
  }

  static List<Object> csvHeadings() {
    return List.of(
        "variant",
        "placement",
        "cell",
        "row",
        "column",
        "probability",
        "low",
        "high",
        "count",
        "layouts");
  }

  List<Object> csvRow(int cell) {
    Estimate chance = estimate(cell);
    return List.of(
        name,
        Parameter.wordFor(chances.rules().placement()),
        board().name(cell),
        Board.rowName(board().row(cell)),
        board().column(cell) + 1,
        chance.mean(),
        chance.low(),
        chance.high(),
        chances.counts().map(counts -> counts.get(cell).toString()).orElse(""),
        chances.layouts());
  }

  IntStream cells() {
    return IntStream.range(0, board().cells());
  }

  /** The label of a cell that is blocked or has been shot, and otherwise an empty string. */
  private String mark(int cell) {
    Optional<Answer> answer = chances.answerAt(cell);
    if (answer.isEmpty()) {
      return chances.rules().blocked().contains(cell) ? "#" : "";
    }
    if (answer.get().sunk().isEmpty()) {
      return answer.get().hit() ? "hit" : "miss";
    }
    return "sunk";
  }

  private <T> List<List<T>> inRows(IntFunction<T> byCell) {
    return cells().mapToObj(byCell).gather(Gatherers.windowFixed(board().columns())).toList();
  }
}
