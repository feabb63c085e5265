package fanfold.games.battleship;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The referee: it holds a hidden layout and answers each shot at it. */
public final class HiddenFleet {
  private final Positions positions;
  private final int[] shipsOn;
  private final boolean[] shot;
  private final int[] cellsLeft;
  private int afloat;

  /** Creates an empty board. Call {@link #hide} before each game. */
  public HiddenFleet(Positions positions) {
    this.positions = positions;
    shipsOn = new int[positions.rules().board().cells()];
    shot = new boolean[shipsOn.length];
    cellsLeft = new int[positions.ships()];
  }

  /** Starts a game with this layout. */
  public void hide(int[] layout) {
    Arrays.fill(shipsOn, 0);
    Arrays.fill(shot, false);
    afloat = layout.length;
    for (int ship = 0; ship < layout.length; ship++) {
      int[] cells = positions.cells(layout[ship]);
      cellsLeft[ship] = cells.length;
      for (int cell : cells) {
        shipsOn[cell] |= 1 << ship;
      }
    }
  }

  /** Answers a shot. The cell must not have been shot before. */
  public Answer fire(int cell) {
    if (shot[cell]) {
      throw new IllegalArgumentException(positions.rules().board().name(cell) + " was shot twice");
    }
    shot[cell] = true;
    Answer answer = shipsOn[cell] == 0 ? Answer.MISS : Answer.HIT;
    for (int struck = shipsOn[cell]; struck != 0; struck &= struck - 1) {
      int ship = Integer.numberOfTrailingZeros(struck);
      if (--cellsLeft[ship] == 0) {
        afloat--;
        List<ShipSet> sunk = new ArrayList<>(answer.sunk());
        sunk.add(ShipSet.only(ship));
        answer = new Answer(true, sunk);
      }
    }
    return answer.hit() && positions.rules().silentSinkings() ? Answer.HIT : answer;
  }

  public int afloat() {
    return afloat;
  }

  public boolean allSunk() {
    return afloat == 0;
  }

  public boolean wasShot(int cell) {
    return shot[cell];
  }
}
