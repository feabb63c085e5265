package fanfold.games.battleship.shooters;

import fanfold.core.Draws;
import fanfold.games.battleship.Answer;

/**
 * Chooses shots. A shooter knows only the rules and the answers, never the hidden fleet.
 *
 * <pre>{@code
 * shooter.newGame(draws);
 * while (!hiddenFleet.allSunk()) {
 *   int cell = shooter.aim();
 *   shooter.observe(cell, hiddenFleet.fire(cell));
 * }
 * }</pre>
 */
public interface Shooter {
  /**
   * Starts a new game. The draws are for the shooter's own choices, and independent of the fleet.
   */
  void newGame(Draws draws);

  /**
   * Chooses a cell that is not blocked and not yet aimed at in this game; there must be one. In a
   * salvo it is called several times before {@link #observe}.
   */
  int aim();

  /** Receives the answer to a shot. Answers come in the order of the shots. */
  void observe(int cell, Answer answer);
}
