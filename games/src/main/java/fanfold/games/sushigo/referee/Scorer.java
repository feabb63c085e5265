package fanfold.games.sushigo.referee;

import java.util.List;

/**
 * Says what a seat would get, under one scoring rule or several, if the tables stayed as they are.
 */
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
