package fanfold.games.battleship.shooters;

import fanfold.core.Draws;
import fanfold.games.battleship.Answer;
import fanfold.games.battleship.HiddenFleet;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.Shot;
import fanfold.games.battleship.layouts.Chances;
import fanfold.games.battleship.layouts.LayoutFinder;
import fanfold.games.battleship.layouts.PartialLayout;
import fanfold.games.battleship.layouts.StepBudget;
import java.util.List;
import java.util.stream.Stream;

/**
 * Suggests the shots that {@code robust} would fire next in a game that a person has played so far.
 */
public final class NextShots {
  private NextShots() {}

  /**
   * The cells to fire at together, each of which may hold a ship.
   *
   * @param aimed the cells that this salvo already has
   * @param weights a {@link WeightsText}, which may be empty
   */
  public static List<Integer> of(
      Chances now,
      List<Integer> aimed,
      int size,
      Positions positions,
      String weights,
      Draws draws) {
    RobustShooter shooter =
        new RobustShooter(positions, WeightsText.parseOrUsual(weights, positions));
    shooter.newGame(draws);
    withShipsNamed(now.shots().stream().distinct().toList(), positions)
        .forEach(shot -> shooter.observe(shot.cell(), shot.answer()));
    aimed.forEach(shooter::aimAt);
    int worthAShot = 0;
    for (int cell : positions.rules().openCells()) {
      if (now.answerAt(cell).isEmpty() && !aimed.contains(cell)) {
        if (now.probabilities().get(cell) > 0) {
          worthAShot++;
        } else {
          shooter.avoid(cell);
        }
      }
    }
    return Stream.generate(shooter::aim).limit(Math.min(size, worthAShot)).toList();
  }

  /**
   * The shooter must be told which ship sank, and a person may not have been. So the sinkings are
   * taken from one layout that agrees with the shots. If none is found, they count as hits.
   */
  private static List<Shot> withShipsNamed(List<Shot> shots, Positions positions) {
    if (shots.stream().allMatch(shot -> shot.answer().sunk().isEmpty())) {
      return shots;
    }
    try {
      HiddenFleet fleet = new HiddenFleet(positions);
      fleet.hide(LayoutFinder.find(PartialLayout.after(shots, positions)).orElseThrow());
      return shots.stream().map(shot -> named(shot, fleet.fire(shot.cell()))).toList();
    } catch (StepBudget.Exceeded tooHard) {
      return shots.stream().map(shot -> named(shot, Answer.HIT)).toList();
    }
  }

  private static Shot named(Shot shot, Answer inFull) {
    return shot.answer().sunk().isEmpty() ? shot : new Shot(shot.cell(), inFull);
  }
}
