package fanfold.client.analysis.battleship;

import fanfold.games.battleship.HiddenFleet;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.Shot;
import java.util.ArrayList;
import java.util.List;

/** One player's fleet, and the shots fired at it. */
public final class PlayerBoard {
  private final Positions positions;
  private final int[] layout;
  private final HiddenFleet hiddenFleet;
  private final List<Shot> shots = new ArrayList<>();

  PlayerBoard(Positions positions, int[] layout) {
    this.positions = positions;
    this.layout = layout.clone();
    hiddenFleet = new HiddenFleet(positions);
    hiddenFleet.hide(layout);
  }

  public Positions positions() {
    return positions;
  }

  public int[] layout() {
    return layout.clone();
  }

  public List<Shot> shots() {
    return List.copyOf(shots);
  }

  public boolean allSunk() {
    return hiddenFleet.allSunk();
  }

  /** Fires at the cells in order, and stops early if the last ship sinks. */
  List<Shot> fire(List<Integer> salvo) {
    int before = shots.size();
    for (int i = 0; i < salvo.size() && !allSunk(); i++) {
      shots.add(new Shot(salvo.get(i), hiddenFleet.fire(salvo.get(i))));
    }
    return List.copyOf(shots.subList(before, shots.size()));
  }

  int afloat() {
    return hiddenFleet.afloat();
  }

  boolean wasShot(int cell) {
    return hiddenFleet.wasShot(cell);
  }

  int cellsLeft() {
    return positions.rules().openCells().length - shots.size();
  }
}
