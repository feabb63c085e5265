package fanfold.client.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A grid with labelled rows and columns, for the terminal.
 *
 * @param name stands above it, unless it is empty
 * @param cells run along the rows
 */
public record TextGrid(String name, List<String> rows, List<String> columns, List<Cell> cells) {
  /** The columns of a terminal that nobody has widened. */
  public static final int LINE_WIDTH = 80;

  private static final int LABEL_WIDTH = 2;
  private static final String GAP = "   ";

  /** A cell's text, and the parameters of the ANSI sequence that colours it, if any does. */
  public record Cell(String text, String style) {}

  /** The grids side by side, in as many bands as it takes to fit the line. */
  public static String layOut(List<TextGrid> grids, boolean colour) {
    int cellWidth =
        1
            + grids.stream()
                .flatMap(grid -> grid.cells.stream())
                .mapToInt(cell -> cell.text.length())
                .reduce(LABEL_WIDTH, Math::max);
    List<List<Block>> bands = new ArrayList<>();
    int used = LINE_WIDTH;
    for (TextGrid grid : grids) {
      Block block = grid.block(cellWidth, colour);
      if (used + block.width > LINE_WIDTH) {
        bands.add(new ArrayList<>());
        used = 0;
      }
      bands.getLast().add(block);
      used += block.width + GAP.length();
    }
    return bands.stream().map(TextGrid::sideBySide).collect(joining("\n\n"));
  }

  /** Lines that all take this width on the screen, whatever colours they hold. */
  private record Block(List<String> lines, int width) {
    String line(int index) {
      return index < lines.size() ? lines.get(index) : " ".repeat(width);
    }
  }

  private static String sideBySide(List<Block> blocks) {
    int height = blocks.stream().mapToInt(block -> block.lines.size()).max().orElseThrow();
    return IntStream.range(0, height)
        .mapToObj(index -> blocks.stream().map(block -> block.line(index)).collect(joining(GAP)))
        .map(String::stripTrailing)
        .collect(joining("\n"));
  }

  private Block block(int cellWidth, boolean colour) {
    int filled = LABEL_WIDTH + columns.size() * cellWidth;
    int width = Math.max(name.length(), filled);
    List<String> lines = new ArrayList<>();
    lines.add(
        line("", columns.stream().map(each -> new Cell(each, "")).toList(), cellWidth, false));
    for (int row = 0; row < rows.size(); row++) {
      List<Cell> inRow = cells.subList(row * columns.size(), (row + 1) * columns.size());
      lines.add(line(rows.get(row), inRow, cellWidth, colour));
    }
    lines.replaceAll(line -> line + " ".repeat(width - filled));
    if (!name.isEmpty()) {
      lines.addFirst(name + " ".repeat(width - name.length()));
    }
    return new Block(lines, width);
  }

  private static String line(String label, List<Cell> cells, int cellWidth, boolean colour) {
    StringBuilder line = new StringBuilder(("%-" + LABEL_WIDTH + "s").formatted(label));
    for (Cell cell : cells) {
      String padded = " ".repeat(cellWidth - cell.text.length()) + cell.text;
      line.append(
          colour && !cell.style.isEmpty()
              ? "\033[" + cell.style + "m" + padded + "\033[0m"
              : padded);
    }
    return line.toString();
  }
}
