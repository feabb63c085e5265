package fanfold.client.cli.battleship;

import fanfold.games.battleship.HiddenFleet;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.Shot;
import java.util.ArrayList;
import java.util.List;

/** One side's fleet in a match, and the shots that it has taken. */
final class Waters {
  private final Positions positions;
  private final int[] layout;
  private final HiddenFleet ocean;
  private final List<Shot> shots = new ArrayList<>();

  Waters(Positions positions, int[] layout) {
    this.positions = positions;
    this.layout = layout.clone();
    ocean = new HiddenFleet(positions);
    ocean.hide(layout);
  }

  Shot fire(int cell) {
    shots.add(new Shot(cell, ocean.fire(cell)));
    return shots.getLast();
  }

  List<Shot> shots() {
    return List.copyOf(shots);
  }

  boolean wasShot(int cell) {
    return ocean.wasShot(cell);
  }

  boolean allSunk() {
    return ocean.allSunk();
  }

  int cellsLeft() {
    return positions.rules().openCells().length - shots.size();
  }

  Picture picture(boolean showShips) {
    int[] shown = showShips ? layout : new int[0];
    return new Picture(positions.rules()).withShips(shown, positions).withShots(shots);
  }
}
