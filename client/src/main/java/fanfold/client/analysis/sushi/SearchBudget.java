package fanfold.client.analysis.sushi;

import static java.util.Objects.requireNonNullElse;

import fanfold.client.dispatch.Forecast;
import fanfold.client.internal.text.Format;
import fanfold.client.study.Study;
import fanfold.core.BadInput;
import fanfold.games.sushigo.GameCost;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import org.jspecify.annotations.Nullable;

/**
 * The games that a Sushi Go search plays in all, and their split between the order and its sheet.
 */
public record SearchBudget(long games, Method method) {
  private static final long MOST_BY_DEFAULT = 150_000_000;
  private static final double SECONDS_BY_DEFAULT = 21;

  /** The sheet plays at least two games against each of five opponents. */
  private static final long LEAST_FOR_A_SHEET = 12;

  /** How the order is found. */
  public enum Method {
    /** By evolution, among the plain cards. */
    PLAIN(30),
    /** By evolution, with the basic situations. */
    SITUATIONAL(5),
    /** By a {@link SheetLearner}, with all situations. */
    LEARNT(30),
    /** By {@link FictitiousPlay}. */
    ROBUST(5);

    private final int gamesForEachOfTheSheet;

    Method(int gamesForEachOfTheSheet) {
      this.gamesForEachOfTheSheet = gamesForEachOfTheSheet;
    }

    /** Evolution needs the kernel's speed to rank dozens of situations. */
    public static Method of(Match match, boolean situational, boolean robust) {
      return robust ? ROBUST : !situational ? PLAIN : match.suitsKernel() ? SITUATIONAL : LEARNT;
    }
  }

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
    Method method = Method.of(match, situational, robust);
    long shares = robust ? FictitiousPlay.SHARES : 1;
    long least =
        withSheet(
            shares * Study.leastSearchTrials(requireNonNullElse(population, Study.MIN_POPULATION)),
            method);
    if (asked == null) {
      return new SearchBudget(
          Math.max(least, withSheet(usual(match, situational, method), method)), method);
    } else if (asked < least) {
      String what = population == null ? "a search" : "a population of " + Format.count(population);
      throw new BadInput(
          "%s needs a budget of at least %s, not %s"
              .formatted(what, Format.count(least), Format.count(asked)));
    }
    return new SearchBudget(asked, method);
  }

  /** The games for finding the order. The sheet gets the rest. */
  public long forOrder() {
    return games - Math.max(LEAST_FOR_A_SHEET, games / (method.gamesForEachOfTheSheet + 1));
  }

  /** Finds the best order, by evolution or by learning. */
  public BestOrder findOrder(Match match, OrderStudies studies) {
    return method == Method.LEARNT
        ? new SheetLearner(studies, match).learn(forOrder())
        : BestOrder.of(studies.search(match, forOrder()), match.rules());
  }

  public Forecast forecast(Match match, OrderStudies studies) {
    int waits =
        switch (method) {
          case PLAIN, SITUATIONAL ->
              studies.waitsToSearch(match, forOrder())
                  + ExceptionPruner.steps(studies.anyOrder(match));
          case LEARNT -> SheetLearner.WAITS;
          case ROBUST ->
              FictitiousPlay.waits(match, studies, forOrder())
                  + ExceptionPruner.steps(studies.anyOrder(match));
        };
    return new Forecast((double) games, waits + 1);
  }

  private static long withSheet(long forOrder, Method method) {
    return forOrder + Math.max(LEAST_FOR_A_SHEET, forOrder / method.gamesForEachOfTheSheet);
  }

  private static long usual(Match match, boolean situational, Method method) {
    Order any = Order.of(match.rules().rankedEntries(situational));
    long usual = Math.min(affordable(match, situational), MOST_BY_DEFAULT);
    return method == Method.ROBUST
        ? 2 * Math.min(usual, affordable(match.against(any), situational))
        : usual;
  }

  private static long affordable(Match match, boolean situational) {
    return GameCost.of(match, situational).roundTrialsIn(SECONDS_BY_DEFAULT);
  }
}
