package fanfold.games.sushigo.referee;

import fanfold.games.sushigo.rules.Card;

/** Is told what happens in a game. */
interface GameListener {
  GameListener NONE = new GameListener() {};

  /** A seat is about to show its pick. */
  default void onPick(Seat seat) {}

  default void onEvent(int seat, Game.Act act, Card card) {}

  /** The turn's actions are over, and the hands have been passed. */
  default void onTurnEnd(Position position) {}

  /** The hands are empty, and the tables not yet cleared. */
  default void onRoundEnd(Position position) {}
}
