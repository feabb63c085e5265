package fanfold.client.analysis.sushi;

import static java.util.Objects.requireNonNullElse;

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
 * @param robust whether the order is found by {@link FictitiousPlay}
 */
public record SearchBudget(long games, boolean robust) {
  private static final long MOST_BY_DEFAULT = 360_000_000;
  private static final double SECONDS_BY_DEFAULT = 25;
  // One part in so many of the budget goes to the cheat sheet.
  private static final int PARTS = 6;

  /**
   * The budget that was asked for, or else one that takes about the same time for any match.
   *
   * @param population null if it is to follow the budget
   * @throws BadInput if it is too small for the population
   */
  public static SearchBudget of(
      @Nullable Long asked,
      Match match,
      boolean situational,
      boolean robust,
      @Nullable Integer population) {
    long shares = robust ? FictitiousPlay.SHARES : 1;
    long leastEach = Study.leastSearchTrials(requireNonNullElse(population, Study.MIN_POPULATION));
    long least = shares * leastEach * PARTS / (PARTS - 1);
    if (asked == null) {
      return new SearchBudget(Math.max(least, usual(match, situational, robust)), robust);
    } else if (asked < least) {
      String what = population == null ? "a search" : "a population of " + Format.count(population);
      throw new BadInput(
          "%s needs a budget of at least %s, not %s"
              .formatted(what, Format.count(least), Format.count(asked)));
    }
    return new SearchBudget(asked, robust);
  }

  /** The games for finding the order. The sheet gets the rest. */
  public long forOrder() {
    return games - games / PARTS;
  }

  public Forecast forecast(Match match, OrderStudies studies) {
    int toFindOrder =
        robust
            ? FictitiousPlay.waits(match, studies, forOrder())
            : studies.waitsToSearch(match, forOrder());
    int toMakeSheet = CheatSheetBuilder.waits(studies.anyOrder(match), games - forOrder());
    return new Forecast((double) games, toFindOrder + toMakeSheet);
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
