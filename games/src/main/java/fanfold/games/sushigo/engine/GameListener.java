package fanfold.games.sushigo.engine;

import fanfold.games.sushigo.rules.Card;

/** Receives the events of a game as it is played. */
public interface GameListener {
  GameListener NONE = new GameListener() {};

  /** Called for each seat in turn, just before it reveals this card from its hand. */
  default void onPick(Hand hand, Card card) {}

  default void onEvent(int seat, Game.Act act, Card card) {}

  /** Called after the turn's actions are resolved and the hands are passed. */
  default void onTurnEnd(Position position) {}

  /** Called when the round is scored, before the tables are cleared. */
  default void onRoundEnd(Position position) {}
}
