package fanfold.games.battleship.layouts;

import fanfold.core.BadInput;
import fanfold.games.battleship.Bits;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.ShipSet;
import fanfold.games.battleship.Shot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** One ship sank at a shot. Its wreck covers that cell and otherwise only earlier hits. */
final class Sinking {
  private final int cell;
  private final ShipSet ships;
  private final long[] hitsByThen;

  private Sinking(int cell, ShipSet ships, long[] hitsByThen) {
    this.cell = cell;
    this.ships = ships;
    this.hitsByThen = hitsByThen;
  }

  /**
   * The sinkings among the shots. Those that name their ship come first, so that the rest can treat
   * twins as interchangeable.
   */
  static List<Sinking> among(List<Shot> shots, Positions positions) {
    List<Sinking> sinkings = new ArrayList<>();
    long[] hits = positions.noCells();
    for (Shot shot : shots) {
      if (shot.answer().hit()) {
        Bits.add(hits, shot.cell());
      }
      for (ShipSet ships : shot.answer().sunk()) {
        sinkings.add(new Sinking(shot.cell(), ships, hits.clone()));
      }
    }
    if (!sinkings.isEmpty() && positions.rules().silentSinkings() && positions.rules().overlap()) {
      throw new BadInput("sinkings are silent under these rules, so answer with hit");
    }
    sinkings.sort(Comparator.comparingInt(sinking -> sinking.ships.count()));
    return sinkings;
  }

  /** The sinkings that remain once the first is assigned to this ship. */
  static List<Sinking> afterFirst(List<Sinking> sinkings, int ship) {
    Sinking first = sinkings.getFirst();
    List<Sinking> rest = new ArrayList<>(sinkings.subList(1, sinkings.size()));
    rest.replaceAll(other -> other.cell == first.cell ? other.excludingSwaps(first, ship) : other);
    return rest;
  }

  /** The ships that it may have been. */
  ShipSet ships() {
    return ships;
  }

  PositionSet wrecksOf(int ship, Positions positions) {
    return PositionSet.of(positions, ship)
        .within(positions.covering(cell))
        .where(position -> Bits.containsAll(hitsByThen, positions.mask(position)));
  }

  // If one shot sank two ships and either could match either sinking, count only one of the two
  // assignments.
  private Sinking excludingSwaps(Sinking first, int itsShip) {
    ShipSet left = ships;
    if (ships.has(itsShip)) {
      for (int swappable : first.ships.among(ShipSet.first(itsShip)).toArray()) {
        left = left.without(swappable);
      }
    }
    return new Sinking(cell, left, hitsByThen);
  }
}
