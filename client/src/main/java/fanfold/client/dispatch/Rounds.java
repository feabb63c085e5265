package fanfold.client.dispatch;

import fanfold.core.Tally;
import java.util.List;
import java.util.function.UnaryOperator;

/** Something that plays rounds. {@link fanfold.client.run.Session} is the usual one. */
public interface Rounds {
  /**
   * Plays a round, and returns the complete tally of each candidate, in order.
   *
   * @throws RunStoppedException if the round cannot be finished. It never returns a part.
   */
  List<Tally> play(Round round);

  /** Plays rounds that do not depend on each other, side by side where that is possible. */
  default List<List<Tally>> playAll(List<Round> rounds) {
    return rounds.stream().map(this::play).toList();
  }

  /**
   * Plays a round, given the tallies of the same round with fewer trials, which end with a whole
   * block.
   */
  default List<Tally> playOn(Round round, List<Tally> beginning) {
    return play(round);
  }

  /**
   * Says how large the whole run will be, for its price and its progress. A larger forecast
   * replaces a smaller one. Without a forecast, the rounds so far are taken for the whole run.
   */
  default void expect(Forecast forecast) {}

  /**
   * Gives the user some advice once it is clear that this many trials will take long.
   *
   * @param givenTheTime makes the line from a time such as {@code 5 min}
   */
  default void adviseIfSlow(double trials, UnaryOperator<String> givenTheTime) {}
}
