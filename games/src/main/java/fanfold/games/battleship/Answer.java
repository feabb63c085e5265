package fanfold.games.battleship;

import java.util.List;

/**
 * The answer to a shot: a miss, a hit, or a hit that sinks.
 *
 * @param sunk one entry for each ship that the shot sank, holding the ships that it may have been.
 *     That is one ship if it was named, and may be several if only its length was given. One shot
 *     can sink several ships only where ships may overlap.
 * @param struck likewise for a hit that sank nothing. It is empty if the hit named no ship.
 */
public record Answer(boolean hit, List<ShipSet> sunk, ShipSet struck) {
  public static final Answer MISS = new Answer(false, List.of());
  public static final Answer HIT = new Answer(true, List.of());

  public Answer {
    sunk = List.copyOf(sunk);
  }

  public Answer(boolean hit, List<ShipSet> sunk) {
    this(hit, sunk, new ShipSet(0));
  }
}
