package fanfold.games.sushigo.learning;

import fanfold.games.sushigo.engine.Position;

/** Describes each card that a seat could choose by a few indexes into a policy's weights. */
public interface Features {
  /** The most indexes that describe one card. */
  int MOST = 8;

  /** What a card is chosen for. */
  enum Purpose {
    PICK,
    SECOND_CARD,
    ASK,
    OTHER
  }

  /** Takes in what the seat can see, before its cards are described. */
  void look(Position position, int seat, Purpose purpose);

  /** Writes a card's indexes from this place on, and returns the place after them. */
  int describe(int card, int[] indexes, int place);
}
