package fanfold.games.battleship;

import java.util.List;

/**
 * What the fleet's owner says to a shot.
 *
 * @param sunk for each ship that the shot sank, which ships that may have been: just one if it was
 *     named, and perhaps several if only its length was. It takes overlapping ships for one shot to
 *     sink more than one.
 */
public record Answer(boolean hit, List<ShipSet> sunk) {
  public static final Answer MISS = new Answer(false, List.of());
  public static final Answer HIT = new Answer(true, List.of());

  public Answer {
    sunk = List.copyOf(sunk);
  }
}
