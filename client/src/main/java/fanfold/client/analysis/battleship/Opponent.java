package fanfold.client.analysis.battleship;

import fanfold.games.battleship.shooters.Strategy;

/**
 * A shooter that fleets are measured against.
 *
 * @param variant what sets it apart in the results from others of its strategy, or empty
 * @param weights the text of robust's weights, or empty for those that ship
 */
record Opponent(String variant, Strategy strategy, String weights) {
  Opponent(Strategy strategy) {
    this("", strategy, "");
  }
}
