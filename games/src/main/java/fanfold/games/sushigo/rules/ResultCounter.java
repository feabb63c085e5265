package fanfold.games.sushigo.rules;

import fanfold.core.Moments;
import fanfold.core.Tally;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Accumulates the results of one order. A game's <em>outcome</em> is 0 if the player loses, and
 * otherwise the number of seats in first place: 1 for a win, and more for a tie.
 */
public final class ResultCounter {
  /** Counts the games by outcome. */
  public static final String OUTCOMES = "outcomes";

  /** A first place shared by k seats counts 1/k. */
  public static final String WIN_SHARE = "winShare";

  public static final String SCORE = "score";

  private final long[][] gamesByOutcomes;
  private final boolean paired;
  private long scores;
  private long squaredScores;

  private ResultCounter(int players, boolean paired) {
    gamesByOutcomes = new long[players + 1][players + 1];
    this.paired = paired;
  }

  /** Creates a counter for each order of a batch. */
  public static ResultCounter[] array(int orders, int players, boolean paired) {
    return IntStream.range(0, orders)
        .mapToObj(order -> new ResultCounter(players, paired && order > 0))
        .toArray(ResultCounter[]::new);
  }

  /** Whether this counter also tallies the difference from the batch's first order. */
  public boolean isPaired() {
    return paired;
  }

  /** Adds games with the given outcomes for this order and for the batch's first order. */
  public void addOutcome(int outcome, int firstOrderOutcome, long games) {
    gamesByOutcomes[outcome][firstOrderOutcome] += games;
  }

  public void addScores(long sum, long sumOfSquares) {
    scores += sum;
    squaredScores = Math.addExact(squaredScores, sumOfSquares);
  }

  public Tally tally() {
    long[] outcomes =
        Arrays.stream(gamesByOutcomes).mapToLong(row -> Arrays.stream(row).sum()).toArray();
    Moments shares = Moments.NONE;
    for (int outcome = 0; outcome < outcomes.length; outcome++) {
      shares = shares.plus(Moments.of(share(outcome), outcomes[outcome]));
    }
    long games = shares.count();
    Tally tally =
        Tally.of(games)
            .withCounts(OUTCOMES, outcomes)
            .withMoments(WIN_SHARE, shares)
            .withMoments(
                SCORE,
                new Moments(games, BigDecimal.valueOf(scores), BigDecimal.valueOf(squaredScores)));
    return paired ? tally.withMoments(Tally.difference(WIN_SHARE), differences()) : tally;
  }

  private Moments differences() {
    Moments differences = Moments.NONE;
    for (int own = 0; own < gamesByOutcomes.length; own++) {
      for (int first = 0; first < gamesByOutcomes.length; first++) {
        differences =
            differences.plus(Moments.of(share(own) - share(first), gamesByOutcomes[own][first]));
      }
    }
    return differences;
  }

  private static double share(int outcome) {
    return outcome == 0 ? 0 : 1.0 / outcome;
  }
}
