package fanfold.games.battleship.sampling;

import fanfold.core.BadInput;
import fanfold.core.Draws;
import fanfold.core.Parameter;
import fanfold.games.battleship.Bits;
import fanfold.games.battleship.Board;
import fanfold.games.battleship.NamedRules;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.Rules;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Models of how people place the standard fleet. Each is fitted to how often the corners and each
 * ring of cells held a ship in the games that cliambrown/battleship-data publishes.
 */
public enum People {
  /**
   * Against a shooter who fires at random. A corner holds a ship 10% of the time, the centre 20%.
   */
  PEOPLE(1.32, List.of(1.15, 1.16, 1.12, 1.03, 1.0)),
  /**
   * Against a shooter who learns from earlier fleets. A corner holds a ship 18% of the time, the
   * centre 16%.
   */
  WARY_PEOPLE(2.03, List.of(2.07, 1.70, 1.11, 0.96, 1.0));

  /** The factor on the odds of a position that covers a corner. */
  private final double corner;

  /** A factor for each ring, from the edge inwards. A position has its cells' geometric mean. */
  @SuppressWarnings("ImmutableEnumChecker") // List.of makes it.
  private final List<Double> rings;

  People(double corner, List<Double> rings) {
    this.corner = corner;
    this.rings = rings;
  }

  /** The model of this name, if there is one. */
  public static Optional<People> named(String name) {
    return Stream.of(values())
        .filter(people -> Parameter.wordFor(people).equalsIgnoreCase(name.strip()))
        .findFirst();
  }

  /** Refuses any other rules than the standard ones. */
  public static void requireStandard(Rules rules) {
    if (!NamedRules.of(rules).equals(Optional.of(NamedRules.STANDARD))) {
      throw new BadInput("people's fleets are known only for the standard rules");
    }
  }

  /** A dealer for one thread. */
  public Dealer dealer(Positions positions) {
    requireStandard(positions.rules());
    double[] odds =
        IntStream.range(0, positions.limit())
            .mapToDouble(position -> odds(positions.cells(position), positions.rules().board()))
            .toArray();
    double most = Arrays.stream(odds).max().orElseThrow();
    return (RestartingDealer)
        (Draws draws, int[] layout) -> {
          long[] taken = positions.noCells();
          for (int ship = 0; ship < layout.length; ship++) {
            do {
              layout[ship] = positions.first(ship) + draws.below(positions.count(ship));
            } while (draws.fraction() * most >= odds[layout[ship]]);
            Bits.addAll(taken, positions.mask(layout[ship]));
          }
          return Bits.count(taken) == positions.rules().fleet().area();
        };
  }

  private double odds(int[] cells, Board board) {
    double odds = Arrays.stream(cells).anyMatch(board.corners()::contains) ? corner : 1;
    for (int cell : cells) {
      int down = Math.min(board.row(cell), board.rows() - 1 - board.row(cell));
      int across = Math.min(board.column(cell), board.columns() - 1 - board.column(cell));
      odds *= StrictMath.pow(rings.get(Math.min(down, across)), 1.0 / cells.length);
    }
    return odds;
  }
}
