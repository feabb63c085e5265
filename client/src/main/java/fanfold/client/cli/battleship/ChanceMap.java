package fanfold.client.cli.battleship;

import fanfold.client.report.Chart;
import fanfold.client.report.Format;
import fanfold.client.stats.Estimate;
import fanfold.core.Parameter;
import fanfold.games.battleship.Board;
import fanfold.games.battleship.Shot;
import fanfold.games.battleship.layouts.Chances;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;

/**
 * One board's chances in each form that a report shows.
 *
 * @param name what sets it apart from other variants, if there are any
 */
record ChanceMap(String name, Chances chances) {
  private static final int MOST_CELLS_NAMED = 12;

  Board board() {
    return chances.rules().board();
  }

  /** Wilson's interval, widened where unequal weights make the error larger than that. */
  Estimate estimate(int cell) {
    double chance = chances.probabilities().get(cell);
    if (chances.exact() || !mark(cell).isEmpty()) {
      return Estimate.exactly(chance);
    }
    long count = chances.counts().orElseThrow().get(cell).longValueExact();
    Estimate plain = Estimate.ofChance(count, chances.layouts().longValueExact());
    double reach = Estimate.Z * chances.errors().get(cell);
    return new Estimate(
        chance,
        Math.clamp(chance - reach, 0, plain.low()),
        Math.clamp(chance + reach, plain.high(), 1));
  }

  /** Such as {@code exact, over 80,848 layouts}. */
  String source() {
    return (chances.exact() ? "exact, over " : "sampled, from ")
        + Format.count(chances.layouts(), "layout");
  }

  /** How it was found, and how far it can be trusted. */
  String method() {
    String found = "These chances are " + source() + ".";
    return chances.exact()
        ? found
        : found + " Each is within " + margin() + " points (95% interval).";
  }

  /** The widest 95% margin of any cell, in percentage points. */
  String margin() {
    double widest = 100 * cells().mapToDouble(cell -> estimate(cell).margin()).max().orElseThrow();
    return chances.exact() ? "0" : "±" + Format.decimal(widest, Format.decimalsFor(widest / 10));
  }

  /** Such as {@code E5, E6, F5, F6 (21.36%)}. */
  String bestShots() {
    List<Integer> best = chances.best();
    if (best.isEmpty()) {
      return "none, since every ship is sunk";
    }
    double chance = best.stream().mapToDouble(chances.probabilities()::get).average().orElseThrow();
    String cells =
        best.size() > MOST_CELLS_NAMED
            ? board().names(best.subList(0, 3)) + " and " + (best.size() - 3) + " more"
            : board().names(best);
    return cells + " (" + Format.percent(chance, 2) + ")";
  }

  String centreToCorner() {
    return chances
        .centreToCorner()
        .map(
            ratio ->
                Format.decimal(ratio.value(), 3)
                    + (chances.exact()
                        ? ""
                        : " ± " + Format.decimal(Estimate.Z * ratio.error(), 3)))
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

  /** What is known about the cell without any chance. */
  private String mark(int cell) {
    Optional<Shot> shot = chances.shots().stream().filter(each -> each.cell() == cell).findFirst();
    if (shot.isEmpty()) {
      return chances.rules().blocked().contains(cell) ? "#" : "";
    }
    if (shot.get().answer().sunk().isEmpty()) {
      return shot.get().answer().hit() ? "hit" : "miss";
    }
    return "sunk";
  }

  private <T> List<List<T>> inRows(IntFunction<T> byCell) {
    return cells().mapToObj(byCell).gather(Gatherers.windowFixed(board().columns())).toList();
  }
}
