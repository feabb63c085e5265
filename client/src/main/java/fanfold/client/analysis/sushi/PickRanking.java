package fanfold.client.analysis.sushi;

import com.fasterxml.jackson.annotation.JsonInclude;
import fanfold.client.dispatch.Round;
import fanfold.client.dispatch.Rounds;
import fanfold.client.stats.Estimate;
import fanfold.core.Tally;
import fanfold.games.sushigo.GameCost;
import fanfold.games.sushigo.SushiGoPick;
import fanfold.games.sushigo.advice.VisiblePosition;
import fanfold.games.sushigo.engine.Move;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Strategy;
import fanfold.games.sushigo.search.SolvedMove;
import fanfold.games.sushigo.table.ResultCounter;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The moves of one position, best first.
 *
 * @param solved whether the rest of the round is played by its solution
 * @param exact whether that gives the chances too, as it does in the last round. All other chances
 *     are measured.
 */
public record PickRanking(List<Pick> bestFirst, boolean solved, boolean exact) {
  /** A pick is costly if it surely loses more than this much of the chance of winning. */
  private static final double COSTLY = 0.02;

  /** Where the chances are exact, the playouts only measure the lead. */
  private static final long PLAYOUTS_WHEN_EXACT = 500;

  /**
   * How one move did, under the names that the JSON gives it.
   *
   * @param second the card that is also taken with chopsticks
   * @param winChance the chance of winning the game, with its 95% interval from low to high
   * @param lead over the average rival when the round ends, in points
   * @param share how often the best strategy of a solved endgame plays it
   * @param worstCase whether the chance is that against the rival's best reply to this very pick
   */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  public record Pick(
      String card,
      @Nullable String second,
      double winChance,
      double low,
      double high,
      int pointsNow,
      Estimate lead,
      @Nullable Double share,
      boolean worstCase) {
    public String name() {
      return second == null ? card : card + " + " + second;
    }

    public Estimate chance() {
      return new Estimate(winChance, low, high);
    }
  }

  /** As many playouts of each move as take one core about this long. */
  public static long playoutsIn(double seconds, VisiblePosition position) {
    if (position.isLastRound() && !position.solve().isEmpty()) {
      return PLAYOUTS_WHEN_EXACT;
    }
    Rules rules = position.rules();
    double shareLeft =
        (position.hand().size() + (rules.rounds() - position.round() + 0.5) * rules.handSize())
            / rules.turns();
    return Math.clamp(
        GameCost.of(new Match(rules, List.of(Strategy.Named.REGULAR)), true)
            .roundTrialsIn(seconds / shareLeft / position.moves().size()),
        100,
        20_000);
  }

  /** Plays the game out so many times after each move. */
  public static PickRanking play(
      VisiblePosition position, String weights, Rounds rounds, long seed, long playouts) {
    List<SolvedMove> solved = position.solve();
    List<Move> moves =
        solved.isEmpty() ? position.moves() : solved.stream().map(SolvedMove::move).toList();
    List<Tally> tallies =
        rounds.play(
            Round.of(
                    SushiGoPick.NAME,
                    SushiGoPick.parametersOf(position, weights),
                    seed,
                    "advise",
                    playouts)
                .withCandidates(moves.stream().map(SushiGoPick::candidateOf).toList(), false));
    Comparator<Pick> worstFirst =
        Comparator.comparingDouble(Pick::winChance)
            .thenComparing(pick -> Objects.requireNonNullElse(pick.share(), 0.0))
            .thenComparingDouble(pick -> pick.lead().mean());
    return new PickRanking(
        IntStream.range(0, moves.size())
            .mapToObj(
                i ->
                    pick(
                        position,
                        moves.get(i),
                        tallies.get(i),
                        solved.isEmpty() ? null : solved.get(i)))
            .sorted(worstFirst.reversed())
            .toList(),
        !solved.isEmpty(),
        !solved.isEmpty() && position.isLastRound());
  }

  public Pick best() {
    return bestFirst.getFirst();
  }

  /** Whether a pick is surely and clearly worse than the best. */
  public boolean isCostly(Pick pick) {
    return pick.high() + COSTLY < best().low();
  }

  /** The best pick, and those whose intervals reach its own. */
  public List<String> tooCloseToCall() {
    double least = best().low();
    return bestFirst.stream().filter(pick -> pick.high() >= least).map(Pick::name).toList();
  }

  /** The pick with this move's cards. A solved endgame may list a pair in another form. */
  public Optional<Pick> named(String move) {
    return bestFirst.stream().filter(pick -> pick.name().equals(move)).findFirst();
  }

  private static Pick pick(
      VisiblePosition position, Move move, Tally tally, @Nullable SolvedMove solved) {
    // Before the last round, a solution's value is only a guess at the rounds that follow.
    SolvedMove exact = position.isLastRound() ? solved : null;
    Estimate chance =
        exact == null ? OrderResult.WIN_SHARE.level(tally) : Estimate.exactly(exact.value());
    Estimate lead =
        Estimate.ofMean(tally.momentsOf(ResultCounter.SCORE))
            .times(1.0 / (position.rules().players() - 1));
    Card second = move.second();
    return new Pick(
        move.first().toString(),
        second == null ? null : second.toString(),
        chance.mean(),
        chance.low(),
        chance.high(),
        position.pointsNow(move),
        lead,
        solved == null ? null : solved.share(),
        exact != null && exact.share() == 0);
  }
}
