package fanfold.games.sushigo.referee;

/** Computes a seat's points for the tables as they stand, under one or more scoring rules. */
interface Scorer {
  int points(Position position, int seat);

  /** The sum of a seat's leads over its rivals. */
  static int lead(Scorer scorer, Position position, int seat) {
    int lead = 0;
    for (int each = 0; each < position.players(); each++) {
      lead += scorer.points(position, each) * (each == seat ? position.players() - 1 : -1);
    }
    return lead;
  }
}
