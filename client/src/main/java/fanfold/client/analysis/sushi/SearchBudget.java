package fanfold.client.analysis.sushi;

import fanfold.client.dispatch.Forecast;
import fanfold.client.internal.text.Format;
import fanfold.client.study.Study;
import fanfold.core.BadInput;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import org.jspecify.annotations.Nullable;

/**
 * The games that a Sushi Go search plays in all, and their split between the order and its sheet.
 *
 * @param searches how many searches share the order's part
 */
public record SearchBudget(long games, int searches) {
  private static final long MOST_BY_DEFAULT = 360_000_000;
  private static final double SECONDS_BY_DEFAULT = 25;
  // One part in so many of the budget goes to the cheat sheet.
  private static final int PARTS = 6;
  private static final int ROUNDS_OF_A_SEARCH = 80;

  /**
   * The budget that was asked for, or else one that takes about the same time for any match.
   *
   * @throws BadInput if it is too small for the population
   */
  public static SearchBudget of(
      @Nullable Long asked, Match match, boolean situational, boolean robust, int population) {
    int searches = robust ? FictitiousPlay.SEARCHES : 1;
    long shares = robust ? searches + 1 : 1;
    long least = shares * Study.leastSearchTrials(population) * PARTS / (PARTS - 1);
    if (asked == null) {
      return new SearchBudget(Math.max(least, usual(match, situational, robust)), searches);
    } else if (asked < least) {
      throw new BadInput(
          "a population of %s needs a budget of at least %s, not %s"
              .formatted(Format.count(population), Format.count(least), Format.count(asked)));
    }
    return new SearchBudget(asked, searches);
  }

  /** The games for finding the order. The sheet gets the rest. */
  public long forOrder() {
    return games - games / PARTS;
  }

  public Forecast forecast() {
    return new Forecast(
        (double) games, searches * ROUNDS_OF_A_SEARCH + OrderSimplifier.USUAL_ROUNDS);
  }

  private static long usual(Match match, boolean situational, boolean robust) {
    Order any = Order.of(situational ? match.rules().entries() : match.rules().plainEntries());
    long usual =
        Math.min(GameCost.gamesIn(SECONDS_BY_DEFAULT, match, situational), MOST_BY_DEFAULT);
    return robust
        ? 2 * Math.min(usual, GameCost.gamesIn(SECONDS_BY_DEFAULT, match.against(any), situational))
        : usual;
  }
}
