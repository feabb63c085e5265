package fanfold.client.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A heat map for the terminal. Several grids show whole percentages, to fit side by side. */
final class HeatText {
  private static final int LINE_WIDTH = 100;
  private static final String GAP = "   ";

  /** The terminal colours nearest to the page's scale, from dark to light. */
  private static final int[] SCALE = {53, 54, 60, 24, 30, 36, 35, 71, 77, 113, 148, 184, 220};

  private static final int WHITE = 231;
  private static final int BLACK = 16;

  private final Chart.Heat heat;
  private final boolean colour;
  private final int cellWidth;

  HeatText(Chart.Heat heat, boolean colour) {
    this.heat = heat;
    this.colour = colour;
    cellWidth =
        1
            + heat.grids().stream()
                .flatMap(grid -> grid.cells().stream())
                .mapToInt(cell -> label(cell).length())
                .reduce(2, Math::max);
  }

  String text() {
    List<String> parts = new ArrayList<>();
    List<Chart.Grid> band = new ArrayList<>();
    for (Chart.Grid grid : heat.grids()) {
      int used = band.stream().mapToInt(each -> width(each) + GAP.length()).sum();
      if (!band.isEmpty() && used + width(grid) > LINE_WIDTH) {
        parts.add(sideBySide(band));
        band.clear();
      }
      band.add(grid);
    }
    parts.add(sideBySide(band));
    return heat.title() + "\n" + String.join("\n\n", parts);
  }

  private String sideBySide(List<Chart.Grid> grids) {
    int rows = grids.stream().mapToInt(grid -> grid.rows().size()).max().orElseThrow();
    return IntStream.range(heat.grids().size() > 1 ? -2 : -1, rows)
        .mapToObj(row -> grids.stream().map(grid -> line(grid, row)).collect(joining(GAP)))
        .map(String::stripTrailing)
        .collect(joining("\n"));
  }

  /** Above row 0 come the columns' labels, and above those the name. */
  private String line(Chart.Grid grid, int row) {
    if (row == -2 || row >= grid.rows().size()) {
      return ("%-" + width(grid) + "s").formatted(row == -2 ? grid.name() : "");
    }
    int columns = grid.columns().size();
    String cells =
        row == -1
            ? grid.columns().stream().map(this::padded).collect(joining())
            : grid.cells().subList(row * columns, (row + 1) * columns).stream()
                .map(this::painted)
                .collect(joining());
    return "%-2s".formatted(row == -1 ? "" : grid.rows().get(row))
        + cells
        + " ".repeat(width(grid) - 2 - columns * cellWidth);
  }

  private int width(Chart.Grid grid) {
    return Math.max(grid.name().length(), 2 + grid.columns().size() * cellWidth);
  }

  private String painted(Chart.Cell cell) {
    if (!colour || !cell.mark().isEmpty()) {
      return padded(label(cell));
    }
    double share = (cell.value() - heat.low()) / (heat.high() - heat.low());
    int step = Math.clamp(Math.round(share * (SCALE.length - 1)), 0, SCALE.length - 1);
    int ink = step < SCALE.length / 2 ? WHITE : BLACK;
    return "\033[38;5;%s;48;5;%sm%s\033[0m".formatted(ink, SCALE[step], padded(label(cell)));
  }

  private String label(Chart.Cell cell) {
    int decimals = heat.grids().size() > 1 ? 0 : 1;
    return cell.mark().isEmpty() ? Format.decimal(cell.value(), decimals) : cell.mark();
  }

  private String padded(String label) {
    return ("%" + cellWidth + "s").formatted(label);
  }
}
