package fanfold.games.sushigo.table;

import fanfold.core.Moments;
import fanfold.core.Tally;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * Accumulates the results of one candidate in one seat, where a {@code Sheet} would be too slow. A
 * game's <em>outcome</em> is 0 if the player loses, and otherwise the number of seats in first
 * place: 1 for a win, and more for a tie.
 */
public final class ResultCounter {
  /** Counts the games by outcome. */
  public static final String OUTCOMES = "outcomes";

  /** A first place shared by k seats counts 1/k. */
  public static final String WIN_SHARE = "winShare";

  public static final String SCORE = "score";

  /** By the number of seats, one game's share for an outcome minus that for another. */
  private static final Map<Integer, Moments[][]> DIFFERENCES = new ConcurrentHashMap<>();

  private final Moments[][] ofOneGame;
  private final long[][] gamesByOutcomes;
  private final boolean paired;
  private long scores;
  private long squaredScores;

  private ResultCounter(int players, boolean paired) {
    gamesByOutcomes = new long[players + 1][players + 1];
    ofOneGame = DIFFERENCES.computeIfAbsent(players, ResultCounter::differences);
    this.paired = paired;
  }

  /** Creates a counter for each candidate of a batch. */
  public static ResultCounter[] array(int candidates, int players, boolean paired) {
    return IntStream.range(0, candidates)
        .mapToObj(candidate -> new ResultCounter(players, paired && candidate > 0))
        .toArray(ResultCounter[]::new);
  }

  /** Whether this counter also tallies the difference from the batch's first candidate. */
  public boolean isPaired() {
    return paired;
  }

  /** Adds games with the given outcomes for this candidate and for the batch's first candidate. */
  public void addOutcome(int outcome, int firstOutcome, long games) {
    gamesByOutcomes[outcome][firstOutcome] += games;
  }

  public void addScores(long sum, long sumOfSquares) {
    scores += sum;
    squaredScores = Math.addExact(squaredScores, sumOfSquares);
  }

  public Tally tally() {
    List<Long> outcomes = new ArrayList<>();
    Sums shares = new Sums();
    Sums differences = new Sums();
    for (int own = 0; own < gamesByOutcomes.length; own++) {
      long games = 0;
      for (int first = 0; first < gamesByOutcomes.length; first++) {
        games += gamesByOutcomes[own][first];
        if (paired) {
          differences.add(ofOneGame[own][first], gamesByOutcomes[own][first]);
        }
      }
      outcomes.add(games);
      shares.add(ofOneGame[own][0], games);
    }
    Map<String, Moments> moments = new HashMap<>();
    moments.put(WIN_SHARE, shares.moments());
    moments.put(
        SCORE,
        new Moments(shares.count, BigDecimal.valueOf(scores), BigDecimal.valueOf(squaredScores)));
    if (paired) {
      moments.put(Tally.difference(WIN_SHARE), differences.moments());
    }
    return new Tally(shares.count, Map.of(OUTCOMES, outcomes), moments);
  }

  private static Moments[][] differences(int players) {
    Moments[][] differences = new Moments[players + 1][players + 1];
    for (int own = 0; own < differences.length; own++) {
      for (int first = 0; first < differences.length; first++) {
        differences[own][first] = Moments.of(share(own) - share(first), 1);
      }
    }
    return differences;
  }

  private static double share(int outcome) {
    return outcome == 0 ? 0 : 1.0 / outcome;
  }

  /** Adds up moments. It is quicker than {@link Moments#plus}, which normalises every subtotal. */
  private static final class Sums {
    private long count;
    private BigDecimal sum = BigDecimal.ZERO;
    private BigDecimal squares = BigDecimal.ZERO;

    void add(Moments oneGame, long games) {
      count += games;
      if (games != 0 && oneGame.sum().signum() != 0) {
        BigDecimal times = BigDecimal.valueOf(games);
        sum = sum.add(oneGame.sum().multiply(times));
        squares = squares.add(oneGame.squares().multiply(times));
      }
    }

    Moments moments() {
      return new Moments(count, sum, squares);
    }
  }
}
