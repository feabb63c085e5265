package fanfold.client.analysis.sushi;

import fanfold.client.dispatch.Rounds;
import fanfold.games.sushigo.advice.Readings;
import java.util.EnumSet;
import java.util.Set;

/** Finds out whether the advice on a typed position depends on what the person has not said. */
public final class OpenQuestions {
  private static final double SECONDS_A_READING = 0.25;

  /**
   * A chance of winning counts as different between two readings if it surely differs by more than
   * this.
   */
  private static final double MOVES = 0.03;

  private OpenQuestions() {}

  /**
   * The doubts that the person must settle, because the advice depends on them. Each reading of the
   * position is played out briefly.
   */
  public static Set<Readings.Doubt> of(
      Readings readings, String weights, Rounds rounds, long seed) {
    Set<Readings.Doubt> open = EnumSet.noneOf(Readings.Doubt.class);
    if (readings.others().isEmpty()) {
      return open;
    }
    long playouts = PickRanking.playoutsIn(SECONDS_A_READING, readings.likeliest());
    PickRanking.Pick advised =
        PickRanking.play(readings.likeliest(), weights, rounds, seed, playouts).best();
    for (Readings.Other other : readings.others()) {
      if (!open.containsAll(other.doubts())
          && !holdsIn(
              PickRanking.play(other.position(), weights, rounds, seed, playouts), advised)) {
        open.addAll(other.doubts());
      }
    }
    return open;
  }

  /**
   * Whether a pick is as good in another ranking, with the same points and much the same chance.
   */
  private static boolean holdsIn(PickRanking other, PickRanking.Pick advised) {
    return other
        .named(advised.name())
        .filter(pick -> !other.isCostly(pick) && pick.pointsNow() == advised.pointsNow())
        .filter(
            pick -> pick.low() - MOVES <= advised.high() && advised.low() - MOVES <= pick.high())
        .isPresent();
  }
}
