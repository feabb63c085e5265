package fanfold.client.analysis.game;

import fanfold.client.analysis.game.GameBalance.Move;
import fanfold.client.analysis.game.GameBalance.Rung;
import fanfold.client.analysis.game.GameBalance.Seat;
import fanfold.client.analysis.game.GameBalance.Spread;
import fanfold.client.analysis.game.GameBalance.Standing;
import fanfold.client.analysis.game.GameBalance.Trend;
import fanfold.client.stats.Conditional;
import fanfold.client.stats.Estimate;
import fanfold.client.study.Result;
import fanfold.core.Moments;
import fanfold.core.internal.play.BalancePlan;
import fanfold.core.internal.play.BalancePlan.Figure;
import fanfold.core.internal.play.GameTrial;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns what the trials of one variant recorded into figures and verdicts. */
final class BalanceTally {
  static final List<String> STATISTICS =
      Stream.of(GameTrial.MOVES, BalancePlan.MARGIN)
          .flatMap(number -> Stream.of(number + ".p10", number + ".p90"))
          .toList();

  // The thresholds of the verdicts. Those on a win share are fractions of par.
  private static final double NEARLY_ALWAYS = 0.75;
  private static final double TIMES_THE_USUAL_WORTH = 1.25;
  private static final double LEAST_DOMINANT_WORTH = 0.1;
  private static final double SELDOM_OF_CHANCE = 0.5;
  private static final double NEXT_TO_NOTHING = 0.02;
  private static final double SETTLED_WITHIN = 0.06;

  private final Result result;
  private final BalancePlan plan;
  private final int seats;
  private final double par;

  BalanceTally(Result result, BalancePlan plan) {
    this.result = result;
    this.plan = plan;
    seats =
        (int)
            IntStream.iterate(0, seat -> seat + 1)
                .takeWhile(seat -> result.tally().moments().containsKey(GameTrial.shareOf(seat)))
                .count();
    par = 1.0 / seats;
  }

  GameBalance read(String player, int kindsLeftOut) {
    List<Rung> ladder = each(plan.ladder().size(), this::rung);
    return new GameBalance(
        result.candidate(),
        player,
        result.tally().trials(),
        each(seats, this::seat),
        result.estimate(GameTrial.DRAW),
        spread(GameTrial.MOVES),
        spread(BalancePlan.MARGIN),
        recorded(BalancePlan.LEADER).count() == 0
            ? null
            : Estimate.ofShare(recorded(BalancePlan.LEADER)),
        ladder,
        trend(ladder.getLast()),
        moves(),
        kindsLeftOut);
  }

  private Seat seat(int seat) {
    Estimate share = result.estimate(GameTrial.shareOf(seat));
    Estimate sure = amongSeats(share);
    return new Seat(
        seat + 1,
        share,
        sure.low() > par ? 1 : sure.high() < par ? -1 : 0,
        result.difference(GameTrial.shareOf(seat)).orElse(null));
  }

  private Spread spread(String number) {
    return new Spread(
        result.estimate(number),
        result.estimate(number + ".p10"),
        result.estimate(number + ".p90"),
        result.difference(number).orElse(null));
  }

  private Rung rung(int index) {
    Moments challenges = recorded(Figure.CHALLENGE.of(index));
    return new Rung(
        plan.ladder().get(index).player(),
        Estimate.ofShare(challenges),
        challenges.count(),
        each(seats, seat -> Estimate.ofShare(recorded(Figure.SHARE.of(index, seat)))),
        each(seats, seat -> Estimate.ofShareDifference(recorded(Figure.CHANGE.of(index, seat)))),
        recorded(Figure.SHARE.of(index, 0)).count());
  }

  private Trend trend(Rung last) {
    List<Estimate> changes = last.changes().stream().map(this::amongSeats).toList();
    if (changes.stream()
        .anyMatch(each -> !each.includes(0) && Math.abs(each.mean()) > NEXT_TO_NOTHING * par)) {
      return Trend.MOVING;
    }
    return changes.stream().allMatch(each -> each.furthestFrom(0) < SETTLED_WITHIN * par)
        ? Trend.SETTLED
        : Trend.UNKNOWN;
  }

  /** A variant may lack a kind that another has. */
  private List<Move> moves() {
    List<Integer> offered =
        IntStream.range(0, plan.kinds().size())
            .filter(kind -> result.tally().momentsOf(Figure.OFFERED.of(kind)).mean() > 0)
            .boxed()
            .toList();
    return offered.stream()
        .map(kind -> move(kind, offered))
        .sorted(Comparator.comparingDouble(move -> -move.worth().mean()))
        .toList();
  }

  private Move move(int kind, List<Integer> all) {
    Estimate taken =
        Estimate.ofRate(
            result.tally().momentsOf(Figure.TAKEN.of(kind)),
            result.tally().momentsOf(Figure.PASSED.of(kind)),
            result.tally().momentsOf(Figure.OFFERED.of(kind)));
    Moments losses = recorded(Figure.WORTH.of(kind));
    Estimate worth = Estimate.ofShareDifference(losses);
    Estimate sure = worth.amongMany(all.size());
    double[] others =
        all.stream()
            .filter(other -> other != kind)
            .mapToDouble(other -> recorded(Figure.WORTH.of(other)).mean())
            .sorted()
            .toArray();
    double usual = others.length == 0 ? 0 : others[others.length / 2];
    boolean dominant =
        taken.mean() > NEARLY_ALWAYS
            && sure.low() > Math.max(LEAST_DOMINANT_WORTH * par, TIMES_THE_USUAL_WORTH * usual);
    // A move with a close substitute is also worth little. So a useless move must besides be taken
    // far less often than a random player would take it.
    double byChance =
        result.tally().momentsOf(Figure.BY_CHANCE.of(kind)).mean()
            / result.tally().momentsOf(Figure.OFFERED.of(kind)).mean();
    boolean useless =
        sure.high() < 0
            || (taken.high() < SELDOM_OF_CHANCE * byChance && sure.high() < NEXT_TO_NOTHING * par);
    return new Move(
        plan.kinds().get(kind),
        taken,
        worth,
        losses.count(),
        dominant ? Standing.DOMINANT : useless ? Standing.NEVER_WORTH_TAKING : Standing.ORDINARY);
  }

  /**
   * Widens an interval for the number of seats compared. Two seats count as one, since their shares
   * add up to 1.
   */
  private Estimate amongSeats(Estimate estimate) {
    return estimate.amongMany(seats == 2 ? 1 : seats);
  }

  /** A measure over the trials that recorded it. */
  private Moments recorded(String measure) {
    Moments all = result.tally().momentsOf(measure);
    return new Moments(
        Conditional.trials(result.tally(), measure).orElseThrow(), all.sum(), all.squares());
  }

  private static <T> List<T> each(int count, IntFunction<T> make) {
    return IntStream.range(0, count).mapToObj(make).toList();
  }
}
