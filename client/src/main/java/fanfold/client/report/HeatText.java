package fanfold.client.report;

import fanfold.client.internal.text.Format;
import java.util.List;

/** A heat map for the terminal. Several grids show whole percentages, to fit side by side. */
record HeatText(Chart.Heat heat) {
  /** The terminal colours nearest to the page's scale, from dark to light. */
  private static final int[] SCALE = {53, 54, 60, 24, 30, 36, 35, 71, 77, 113, 148, 184, 220};

  private static final int WHITE = 231;
  private static final int BLACK = 16;

  String text(boolean colour) {
    List<TextGrid> grids = heat.grids().stream().map(this::grid).toList();
    return heat.title() + "\n" + TextGrid.layOut(grids, colour);
  }

  private TextGrid grid(Chart.Grid grid) {
    return new TextGrid(
        grid.name(), grid.rows(), grid.columns(), grid.cells().stream().map(this::cell).toList());
  }

  private TextGrid.Cell cell(Chart.Cell cell) {
    if (!cell.mark().isEmpty()) {
      return new TextGrid.Cell(cell.mark(), "");
    }
    double share = (cell.value() - heat.low()) / (heat.high() - heat.low());
    int step = Math.clamp(Math.round(share * (SCALE.length - 1)), 0, SCALE.length - 1);
    int ink = step < SCALE.length / 2 ? WHITE : BLACK;
    return new TextGrid.Cell(
        Format.decimal(cell.value(), heat.grids().size() > 1 ? 0 : 1),
        "38;5;" + ink + ";48;5;" + SCALE[step]);
  }
}
