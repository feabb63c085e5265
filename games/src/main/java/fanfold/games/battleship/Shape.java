package fanfold.games.battleship;

import static java.util.stream.Collectors.joining;

import fanfold.core.BadInput;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The outline of a ship. Shapes that are rotations or mirror images of each other are equal.
 *
 * @param orientations each different way to turn or flip it, in a fixed order
 */
public record Shape(List<List<Offset>> orientations) {
  /** A cell of a shape, counted from the top left corner of the box around it. */
  public record Offset(int down, int across) {}

  /** Reads a length, such as {@code 4}, or a drawing, such as {@code x./x./xx}. */
  public static Shape parse(String text) {
    if (text.matches("\\d{1,9}")) {
      int length = Integer.parseInt(text);
      requireSide(length, text);
      return of(IntStream.range(0, length).mapToObj(i -> new Offset(0, i)).toList());
    }
    if (!text.matches("[xX#./]+") || text.matches("[./]+")) {
      throw new BadInput(
          "a ship is a length, like 4, or a shape, like x./x./xx, not " + BadInput.quote(text));
    }
    List<String> rows = List.of(text.split("/", -1));
    requireSide(rows.size(), text);
    List<Offset> cells = new ArrayList<>();
    for (int down = 0; down < rows.size(); down++) {
      requireSide(Math.max(1, rows.get(down).length()), text);
      for (int across = 0; across < rows.get(down).length(); across++) {
        if (rows.get(down).charAt(across) != '.') {
          cells.add(new Offset(down, across));
        }
      }
    }
    return of(cells);
  }

  /** How many cells it covers. */
  public int size() {
    return orientations.getFirst().size();
  }

  /** The text that {@link #parse} reads. */
  @Override
  public String toString() {
    return drawing().matches("x+") ? Integer.toString(size()) : drawing();
  }

  String drawing() {
    return draw(orientations.getFirst());
  }

  private static void requireSide(int side, String text) {
    if (side < 1 || side > Board.MAX_SIDE) {
      throw new BadInput(
          "a ship is 1 to " + Board.MAX_SIDE + " cells long, not " + BadInput.quote(text));
    }
  }

  private static Shape of(List<Offset> cells) {
    return new Shape(
        Stream.iterate(cells, Shape::rotated)
            .limit(4)
            .flatMap(turn -> Stream.of(turn, mirrored(turn)))
            .map(Shape::normalized)
            .distinct()
            .sorted(Comparator.comparing(Shape::draw).reversed())
            .toList());
  }

  private static List<Offset> rotated(List<Offset> cells) {
    return cells.stream().map(cell -> new Offset(cell.across, -cell.down)).toList();
  }

  private static List<Offset> mirrored(List<Offset> cells) {
    return cells.stream().map(cell -> new Offset(cell.down, -cell.across)).toList();
  }

  private static List<Offset> normalized(List<Offset> cells) {
    int top = cells.stream().mapToInt(Offset::down).min().orElseThrow();
    int left = cells.stream().mapToInt(Offset::across).min().orElseThrow();
    return cells.stream()
        .map(cell -> new Offset(cell.down - top, cell.across - left))
        .sorted(Comparator.comparingInt(Offset::down).thenComparingInt(Offset::across))
        .toList();
  }

  private static String draw(List<Offset> cells) {
    int width = cells.stream().mapToInt(Offset::across).max().orElseThrow() + 1;
    List<StringBuilder> rows =
        Stream.generate(() -> new StringBuilder(".".repeat(width)))
            .limit(cells.getLast().down + 1)
            .toList();
    cells.forEach(cell -> rows.get(cell.down).setCharAt(cell.across, 'x'));
    return rows.stream().collect(joining("/"));
  }
}
