package fanfold.client.analysis.battleship;

import fanfold.client.cli.battleship.BoardPicture;
import fanfold.games.battleship.HiddenFleet;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.Shot;
import java.util.ArrayList;
import java.util.List;

/** One side's fleet in a match, and the shots that it has taken. */
public final class PlayerBoard {
  private final Positions positions;
  private final int[] layout;
  private final HiddenFleet hiddenFleet;
  private final List<Shot> shots = new ArrayList<>();

  public PlayerBoard(Positions positions, int[] layout) {
    this.positions = positions;
    this.layout = layout.clone();
    hiddenFleet = new HiddenFleet(positions);
    hiddenFleet.hide(layout);
  }

  public Shot fire(int cell) {
    shots.add(new Shot(cell, hiddenFleet.fire(cell)));
    return shots.getLast();
  }

  public List<Shot> shots() {
    return List.copyOf(shots);
  }

  public boolean wasShot(int cell) {
    return hiddenFleet.wasShot(cell);
  }

  public boolean allSunk() {
    return hiddenFleet.allSunk();
  }

  public int cellsLeft() {
    return positions.rules().openCells().length - shots.size();
  }

  public BoardPicture picture(boolean showShips) {
    int[] shown = showShips ? layout : new int[0];
    return new BoardPicture(positions.rules()).withShips(shown, positions).withShots(shots);
  }
}
