package fanfold.games.battleship.shooters;

import fanfold.core.Draws;
import fanfold.games.battleship.Answer;

/**
 * Chooses shots. It is made from the rules and told the answers, and has no way to the fleet.
 *
 * <pre>{@code
 * shooter.newGame(draws);
 * while (!ocean.allSunk()) {
 *   int cell = shooter.aim();
 *   shooter.hear(cell, ocean.fire(cell));
 * }
 * }</pre>
 */
public interface Shooter {
  /** Forgets the last game. The draws are for its own choices, and unrelated to the fleet. */
  void newGame(Draws draws);

  /**
   * An open cell that it has not aimed at in this game; there must be one left. In a salvo it aims
   * several times before it hears any answer.
   */
  int aim();

  /** The answer to a shot. Answers come in the order of the shots. */
  void observe(int cell, Answer answer);
}
