package fanfold.games.sushigo.referee;

import java.util.List;

/** Computes a seat's points for the tables as they stand, under one or more scoring rules. */
interface Scorer {
  int points(Position position, int seat);

  static Scorer sumOf(List<Scorer> scorers) {
    Scorer[] all = scorers.toArray(Scorer[]::new);
    if (all.length == 1) {
      return all[0];
    }
    return (position, seat) -> {
      int points = 0;
      for (Scorer scorer : all) {
        points += scorer.points(position, seat);
      }
      return points;
    };
  }
}
