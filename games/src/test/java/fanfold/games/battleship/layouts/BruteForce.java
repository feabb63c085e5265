package fanfold.games.battleship.layouts;

import fanfold.games.battleship.Answer;
import fanfold.games.battleship.Placement;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.Shape;
import fanfold.games.battleship.ShipSet;
import fanfold.games.battleship.Shot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Lists every layout of a small board straight from the rules, with none of the fast tables. */
final class BruteForce {
  record Layout(List<Set<Integer>> ships, double weight) {
    boolean covers(int cell) {
      return ships.stream().anyMatch(ship -> ship.contains(cell));
    }

    List<Integer> sunkBy(int cell, Set<Integer> shotSoFar) {
      return IntStream.range(0, ships.size())
          .filter(ship -> ships.get(ship).contains(cell) && shotSoFar.containsAll(ships.get(ship)))
          .boxed()
          .toList();
    }
  }

  private final Rules rules;
  private final int rows;
  private final int columns;
  private final List<List<Set<Integer>>> ways;

  BruteForce(Rules rules) {
    this.rules = rules;
    rows = rules.board().rows();
    columns = rules.board().columns();
    ways = rules.fleet().shapes().stream().map(this::positionsOf).toList();
  }

  /** An upper bound on the layouts. */
  double size() {
    return ways.stream().mapToDouble(List::size).reduce(1, (a, b) -> a * b);
  }

  List<Layout> layouts() {
    List<Layout> found = new ArrayList<>();
    extend(List.of(), 1, found);
    return found;
  }

  static List<Layout> agreeing(List<Layout> layouts, List<Shot> shots, Rules rules) {
    return layouts.stream().filter(layout -> agrees(layout, shots, rules)).toList();
  }

  static double chance(List<Layout> layouts, int cell) {
    return layouts.stream().filter(l -> l.covers(cell)).mapToDouble(Layout::weight).sum()
        / layouts.stream().mapToDouble(Layout::weight).sum();
  }

  /** True answers to random shots. Hits and sinkings give the name, the length or nothing. */
  List<Shot> shotsAt(Layout layout, RandomGenerator random) {
    List<Integer> cells = new ArrayList<>(IntStream.range(0, rows * columns).boxed().toList());
    Collections.shuffle(cells, random);
    Set<Integer> shotSoFar = new HashSet<>();
    List<Shot> shots = new ArrayList<>();
    for (int cell : cells.subList(0, random.nextInt(cells.size()))) {
      shotSoFar.add(cell);
      List<Integer> sunk = layout.sunkBy(cell, shotSoFar);
      List<ShipSet> said = sunk.stream().map(ship -> say(ship, sunk.size(), random)).toList();
      List<ShipSet> announced = rules.silentSinkings() ? List.of() : said;
      ShipSet struck = new ShipSet(0);
      for (int ship = 0; ship < layout.ships.size() && announced.isEmpty(); ship++) {
        if (layout.ships.get(ship).contains(cell) && random.nextInt(3) == 0) {
          struck = rules.overlap() ? ShipSet.only(ship) : say(ship, 2, random);
        }
      }
      shots.add(new Shot(cell, new Answer(layout.covers(cell), announced, struck)));
    }
    return shots;
  }

  private ShipSet say(int ship, int sunkAtOnce, RandomGenerator random) {
    return switch (random.nextInt(sunkAtOnce == 1 ? 3 : 2)) {
      case 0 -> ShipSet.only(ship);
      case 1 -> rules.fleet().shipsNamed("" + rules.fleet().shapes().get(ship).size());
      default -> rules.fleet().shipsNamed("");
    };
  }

  private static boolean agrees(Layout layout, List<Shot> shots, Rules rules) {
    Set<Integer> shotSoFar = new HashSet<>();
    for (Shot shot : shots) {
      shotSoFar.add(shot.cell());
      ShipSet struck = shot.answer().struck();
      if (layout.covers(shot.cell()) != shot.answer().hit()
          || !(struck.isEmpty()
              || Arrays.stream(struck.toArray())
                  .anyMatch(ship -> layout.ships.get(ship).contains(shot.cell())))
          || !(rules.silentSinkings()
              || match(shot.answer().sunk(), layout.sunkBy(shot.cell(), shotSoFar)))) {
        return false;
      }
    }
    return true;
  }

  private static boolean match(List<ShipSet> said, List<Integer> sunk) {
    if (said.isEmpty()) {
      return sunk.isEmpty();
    }
    return sunk.stream()
        .filter(said.getFirst()::has)
        .anyMatch(
            ship ->
                match(
                    said.subList(1, said.size()),
                    sunk.stream().filter(other -> !other.equals(ship)).toList()));
  }

  private void extend(List<Set<Integer>> placed, double weight, List<Layout> found) {
    if (placed.size() == ways.size()) {
      found.add(new Layout(placed, rules.placement() == Placement.UNIFORM ? 1 : weight));
      return;
    }
    List<Set<Integer>> legal =
        ways.get(placed.size()).stream()
            .filter(ship -> placed.stream().noneMatch(other -> clash(ship, other)))
            .toList();
    for (Set<Integer> ship : legal) {
      List<Set<Integer>> more = new ArrayList<>(placed);
      more.add(ship);
      extend(more, weight / legal.size(), found);
    }
  }

  private boolean clash(Set<Integer> ship, Set<Integer> other) {
    for (int a : ship) {
      for (int b : other) {
        int down = distance(a / columns, b / columns, rows);
        int across = distance(a % columns, b % columns, columns);
        boolean tooClose =
            switch (rules.spacing()) {
              case TOUCH -> down + across == 0;
              case CORNERS -> down + across <= 1;
              case APART -> down <= 1 && across <= 1;
              case OVERLAP -> false;
            };
        if (tooClose) {
          return true;
        }
      }
    }
    return false;
  }

  private int distance(int a, int b, int side) {
    int straight = Math.abs(a - b);
    return rules.board().wrap() ? Math.min(straight, side - straight) : straight;
  }

  private List<Set<Integer>> positionsOf(Shape shape) {
    Set<Set<Integer>> found = new LinkedHashSet<>();
    for (int turn = 0; turn < 8; turn++) {
      for (int anchor = 0; anchor < rows * columns; anchor++) {
        Set<Integer> cells = new HashSet<>();
        List<Shape.Offset> drawn = shape.orientations().getFirst();
        for (Shape.Offset offset : drawn) {
          int down = (offset.down() - drawn.getFirst().down()) * (turn % 2 == 0 ? 1 : -1);
          int across = (offset.across() - drawn.getFirst().across()) * (turn % 4 < 2 ? 1 : -1);
          int row = anchor / columns + (turn < 4 ? down : across);
          int column = anchor % columns + (turn < 4 ? across : down);
          if (rules.board().wrap() || (row >= 0 && row < rows && column >= 0 && column < columns)) {
            cells.add(Math.floorMod(row, rows) * columns + Math.floorMod(column, columns));
          }
        }
        if (cells.size() == shape.size() && Collections.disjoint(cells, rules.blocked())) {
          found.add(cells);
        }
      }
    }
    return List.copyOf(found);
  }
}
