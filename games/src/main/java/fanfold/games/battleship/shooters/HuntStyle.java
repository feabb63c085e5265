package fanfold.games.battleship.shooters;

import fanfold.games.battleship.Rules;
import fanfold.games.battleship.Spacing;

/**
 * The constants of {@link RobustShooter} that depend on the spacing. They were tuned by experiment.
 *
 * @param onDiagonals the factor on the score of a cell on the chosen diagonals
 * @param noise a hunt scores each cell up to this share too high, by chance
 * @param searchWeight what finding another ship is worth while one has been hit
 * @param smallShipPower how much more a small ship counts than a large one
 * @param openWaterPower how much more a position in the open counts than one at the edge
 */
record HuntStyle(
    float onDiagonals,
    float noise,
    float searchWeight,
    double smallShipPower,
    double openWaterPower) {

  static HuntStyle of(Rules rules) {
    if (rules.spacing() == Spacing.TOUCH || rules.overlap()) {
      // The last ship to be found sets the length of the game, and that is usually a small one.
      return new HuntStyle(1.5f, 0.3f, 1, 1.8, 0);
    }
    // A sunk ship rules out the water around it, and a large one in the open rules out most.
    return new HuntStyle(1.1f, 0.05f, rules.silentSinkings() ? 1 : 0.1f, 0, 1.1);
  }
}
