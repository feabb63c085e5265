package fanfold.core.text;

import fanfold.core.BadInput;
import java.util.List;

/**
 * One row of a text, which a quoted cell may carry over several lines.
 *
 * @param line the number of its first line, from 1
 * @param start where it starts in the source
 * @param end where it ends, before the line break
 * @param cells without their quotes and the white space around them
 */
public record Row(int line, String source, int start, int end, List<String> cells) {
  /** The row as it was written. */
  public String text() {
    return source.substring(start, end);
  }

  /** A cell, which is empty if the row ends before it. */
  public String cell(int column) {
    return column >= 0 && column < cells.size() ? cells.get(column) : "";
  }

  public BadInput refusal(String why) {
    return new BadInput("line %s, %s, %s".formatted(line, BadInput.quote(text().strip()), why));
  }

  /** The column of the first cell that is not empty. */
  public int indent() {
    int column = 0;
    while (column < cells.size() && cells.get(column).isEmpty()) {
      column++;
    }
    return column;
  }

  /** The cells that are not empty. */
  public List<String> filled() {
    return cells.stream().filter(cell -> !cell.isEmpty()).toList();
  }

  /** The same row with other cells. */
  public Row with(List<String> others) {
    return new Row(line, source, start, end, others);
  }

  @Override
  public String toString() {
    return "line " + line + ": " + BadInput.quote(text().strip());
  }
}
