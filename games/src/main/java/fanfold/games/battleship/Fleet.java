package fanfold.games.battleship;

import static java.util.stream.Collectors.joining;

import fanfold.core.BadInput;
import fanfold.core.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The ships, in the order in which they were listed. */
public record Fleet(List<Shape> shapes) {
  public static final int MAX_SHIPS = 20;

  private static final List<Integer> STANDARD_SIZES = List.of(5, 4, 3, 3, 2);
  private static final List<String> STANDARD_NAMES =
      List.of("carrier", "battleship", "cruiser", "submarine", "destroyer");

  public Fleet {
    shapes = List.copyOf(shapes);
  }

  /** Reads lengths and shapes, as in {@code 5,x./x./xx,3}. */
  public static Fleet parse(String text) {
    List<String> ships = Names.listedIn(text);
    if (ships.isEmpty() || ships.size() > MAX_SHIPS) {
      throw new BadInput("a fleet has 1 to " + MAX_SHIPS + " ships, not " + ships.size());
    }
    Fleet fleet = new Fleet(ships.stream().map(Shape::parse).toList());
    // Any number of overlapping ships would fit, so this check limits the size of the position
    // table.
    if (fleet.area() > Board.MAX_CELLS) {
      throw new BadInput("a fleet has up to " + Board.MAX_CELLS + " cells, not " + fleet.area());
    }
    return fleet;
  }

  public int ships() {
    return shapes.size();
  }

  /** The cells of all ships together. */
  public int area() {
    return shapes.stream().mapToInt(Shape::size).sum();
  }

  /** A fleet of the standard lengths has the standard names; any other has "ship 1" and so on. */
  public List<String> names() {
    List<Integer> unclaimed = new ArrayList<>(STANDARD_SIZES);
    List<String> names = new ArrayList<>();
    for (Shape shape : shapes) {
      int index = unclaimed.indexOf(shape.size());
      if (index < 0 || ships() != STANDARD_SIZES.size()) {
        return IntStream.rangeClosed(1, ships()).mapToObj(number -> "ship " + number).toList();
      }
      unclaimed.set(index, 0);
      names.add(STANDARD_NAMES.get(index));
    }
    return names;
  }

  /** The ships that match a name, a length or a shape. Blank text matches every ship. */
  public ShipSet shipsNamed(String text) {
    String word = text.strip().toLowerCase(Locale.ROOT).replaceFirst("^ship\\W*(?=\\d)", "ship ");
    if (word.isEmpty()) {
      return ShipSet.first(ships());
    }
    List<String> names = names();
    ShipSet matching;
    if (word.matches("\\d{1,9}")) {
      matching = where(ship -> shapes.get(ship).size() == Integer.parseInt(word));
    } else if (word.matches("[x#./]+")) {
      matching = withShape(Shape.parse(word));
    } else if (names.contains(word)) {
      matching = ShipSet.only(names.indexOf(word));
    } else if (names.containsAll(STANDARD_NAMES)) {
      throw BadInput.unknown("ship", text, names);
    } else {
      throw new BadInput(
          "the fleet %s has no %s; give the ship's length, or its place in the list, like 'ship 1'"
              .formatted(this, BadInput.quote(text)));
    }
    if (matching.isEmpty()) {
      throw new BadInput("the fleet " + this + " has no ship like " + BadInput.quote(text));
    }
    return matching;
  }

  /** The reverse of {@link #shipsNamed}. */
  String wordFor(ShipSet matching) {
    Shape shape = shapes.get(matching.lowest());
    return Stream.of(
            names().get(matching.lowest()), Integer.toString(shape.size()), shape.drawing())
        .filter(word -> shipsNamed(word).equals(matching))
        .findFirst()
        .orElse("");
  }

  ShipSet withShape(Shape shape) {
    return where(ship -> shapes.get(ship).equals(shape));
  }

  /** The text that {@link #parse} reads. */
  @Override
  public String toString() {
    return shapes.stream().map(Shape::toString).collect(joining(","));
  }

  private ShipSet where(IntPredicate test) {
    return new ShipSet(IntStream.range(0, ships()).filter(test).map(ship -> 1 << ship).sum());
  }
}
