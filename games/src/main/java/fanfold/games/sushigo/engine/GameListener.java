package fanfold.games.sushigo.engine;

import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.table.Table;

/** Receives the events of a game as it is played. */
public interface GameListener {
  GameListener NONE =
      new GameListener() {
        // Even an empty loop over the slots would cost a mispredicted branch.
        @Override
        public void onDiscard(Seat seat, Game.Act act, int slots) {}
      };

  /** Called just before the seats reveal their picks. */
  default void onPicks(Seat[] seats) {}

  default void onEvent(int seat, Game.Act act, Card card) {}

  /** Called just before the cards in a set of slots leave a seat's table. */
  default void onDiscard(Seat seat, Game.Act act, int slots) {
    for (int rest = slots; rest != 0; rest &= rest - 1) {
      onEvent(seat.number, act, seat.table.printed(Table.first(rest)));
    }
  }

  /** Called after the turn's actions are resolved and the hands are passed. */
  default void onTurnEnd(Position position) {}

  /** Called when the hands are empty, before the tables are cleared. */
  default void onRoundEnd(Position position) {}
}
