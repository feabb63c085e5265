package fanfold.client.internal.dispatch;

import fanfold.client.dispatch.Round;
import java.time.Duration;
import java.util.OptionalDouble;

/**
 * Chooses the width at which a round ends soonest, as far as the run can afford it.
 *
 * <p>Work of W seconds in n calls ends after about {@code n * c + W / n} plus a round trip, where c
 * is the client's own time for a call. That is least at {@code n = sqrt(W / c)}. But each call adds
 * its fee and its overhead, and each new environment the billed part of a cold start. Together
 * these may add a fifth to the cost of the run's work, or more to a run that costs next to nothing.
 *
 * <p>One cold call holds up its round as long as a thousand do. So a round keeps to the warm
 * environments, unless more of them would save the run more than that wait.
 *
 * <p>This class is thread-safe.
 */
public final class LambdaPlanner implements CallPlanner {
  // The overhead to plan for, as a share of the cost of the work. The documented limit is 30%, and
  // the difference allows for errors of measurement.
  private static final double SHARE_FOR_OVERHEAD = 0.2;
  private static final double LEAST_SHARE = 0.03;
  // Overhead may always bring a run's whole cost up to this much. The documented limit is a
  // tenth of a cent, and the difference allows for errors of measurement.
  private static final double NEGLIGIBLE_USD = 0.0007;

  private static final double CLIENT_SECONDS_PER_CALL = 0.00015;
  private static final double CLIENT_SECONDS_PER_CANDIDATE = 0.000004;
  private static final double CLIENT_SECONDS_PER_CONNECTION = 0.001;

  // The client's time for a round, as a multiple of its time to send the calls. Most replies are
  // read while other calls still play, and so add nothing.
  private static final double SENDING_AND_READING = 1.5;

  // The client is the bottleneck for short calls. Carrying only this many candidates halves its
  // work for each call, and adds up to a tenth to the function's.
  private static final int CANDIDATES_OF_A_SHORT_CALL = 16;

  // In seconds. Short calls keep reservations under the cost cap small, and at this length fees and
  // overhead are already under 1%.
  private static final double LONGEST_CALL = 1.5;

  // A new process may need this long to load its classes and play one block.
  private static final double EARLIEST_ABORT = 3;
  static final int MEASURING_CALLS = 4;
  // A round is planned for this share of the warm environments, since it comes out a few calls
  // wider than planned.
  private static final double SHARE_OF_WARM = 0.92;

  /**
   * Equal rounds, one after another, like the one that is asked for now.
   *
   * @param work the seconds of one core for all of them
   */
  public record Job(double work, double rounds, RoundRequest like, OptionalDouble callsPerRound) {}

  /** What a job should take and cost, and how many environments it can use. */
  public record Quote(long calls, double seconds, double usd, int environments) {}

  /** How one round of a job would be cut. Its work and its shortest call are in seconds. */
  private record Cut(
      double work, double shortestCall, double calls, int width, double clientSeconds) {}

  private final Backend function;
  private final CallTimes times;
  private double workExpected;
  private double workDone;
  // The active rounds count at their full size, so what is done of them must not count again.
  private double workOfEarlierRounds;
  private double overheadUsd;
  private volatile double allowance;

  public LambdaPlanner(Backend function, ColdStart expected) {
    this.function = function;
    times = new CallTimes(expected);
  }

  /** Says how many seconds of work the run still has, later rounds included. */
  public synchronized void expect(double workLeft) {
    workOfEarlierRounds = workDone;
    workExpected = workLeft;
  }

  /**
   * Adds this many seconds to each call's time limit, to fetch uploads or to wait for a trial that
   * hangs.
   */
  public void allow(double seconds) {
    allowance = seconds;
  }

  @Override
  public synchronized Plan plan(Demand demand) {
    double work = demand.allRounds();
    int candidates = candidatesOfAShortCall(demand.round());
    double client = Math.max(clientSeconds(candidates), times.secondsBetweenWakes());
    int width = widthFor(work, client, demand.window());
    if (work / width <= LONGEST_CALL) {
      int most = Math.max(times.environments(), withSpares(width));
      return new Plan(work / width, candidates, Math.min(demand.window(), most));
    }
    // Over several waves, calls are sized so that the last ones end together. Each gets a little
    // more, since work that is left over would take another round trip.
    double untilTheEnd = demand.allLeft().getAsDouble() / width + 2 * times.roundTrip();
    return new Plan(
        untilTheEnd / Math.ceil(untilTheEnd / LONGEST_CALL),
        BatchSplitter.candidatesPerCall(demand.round()),
        width);
  }

  public synchronized Quote quote(Job job) {
    Cut round = cutOf(job);
    int cold = Math.max(0, round.width() - times.warmEnvironments());
    // The first calls wait for their environments, and so do the rest if they need more.
    double timing =
        job.like().speed().needsMeasuring() && round.work() > round.shortestCall()
            ? times.coldStart().delay() + times.roundTrip() + round.shortestCall()
            : 0;
    double starting =
        timing + (cold > 0 ? times.coldStart().delay() : 0) + cold * CLIENT_SECONDS_PER_CONNECTION;
    double calls = job.rounds() * round.calls();
    double billed =
        job.rounds() * round.work() + calls * times.overhead() + cold * times.coldStart().billed();
    return new Quote(
        Math.round(calls),
        starting + job.rounds() * secondsFor(round),
        billed * tariff().usdPerSecond() + calls * tariff().usdPerCall(),
        Math.min(withSpares(round.width()), function.window()));
  }

  @Override
  public int measuringCalls(int window) {
    return Math.min(window, MEASURING_CALLS);
  }

  @Override
  public double abortAfterSeconds(double expectedSeconds) {
    return allowance + Math.max(EARLIEST_ABORT, 1.5 * expectedSeconds + 1);
  }

  @Override
  public synchronized void started(int environments) {
    times.started(environments);
  }

  @Override
  public synchronized void answered(CallOutcome.Answered answer, Duration elapsed, int inFlight) {
    double work = answer.work().toNanos() / 1e9;
    times.record(answer, elapsed, inFlight);
    workDone += work;
    overheadUsd += answer.cost().usd() - work * tariff().usdPerSecond();
  }

  private Cut cutOf(Job job) {
    Round round = job.like().round();
    int candidates = candidatesOfAShortCall(round);
    int inTime = BatchSizer.candidatesInTime(job.like(), tariff().timeoutSeconds());
    int together =
        round.paired() ? Math.clamp(inTime, BatchSizer.leastCandidates(round), candidates) : 1;
    // Each further group of a paired round plays the baseline again.
    double replays =
        round.paired() && together < candidates ? (candidates - 1.0) / (together - 1) - 1 : 0;
    double work = Math.max(1e-6, job.work() / job.rounds()) * (1 + replays / candidates);
    double shortest = Math.clamp(job.like().grainSeconds() * together, 1e-9, work);
    double client = clientSeconds(candidates);
    int width =
        job.callsPerRound().isPresent()
            ? function.window()
            : widthFor(work, client, function.window());
    double wanted = job.callsPerRound().orElse(width * Math.ceil(work / width / LONGEST_CALL));
    double calls = Math.clamp(wanted, 1, Math.rint(work / shortest));
    return new Cut(work, shortest, calls, (int) Math.min(calls, width), client);
  }

  /** A round takes as long as its busiest environment, or as its calls take to send. */
  private double secondsFor(Cut round) {
    double playing =
        Math.ceil(Math.rint(round.work() / round.shortestCall()) / round.width())
            * round.shortestCall();
    double travelling =
        Math.ceil(round.calls() / round.width()) * (times.overhead() + times.roundTrip());
    return Math.max(
        playing + travelling + SENDING_AND_READING * round.width() * round.clientSeconds(),
        round.calls() * Math.max(round.clientSeconds(), 1.0 / function.callsPerSecond()));
  }

  /** How many calls to have in flight, if the client takes {@code client} seconds for each. */
  private int widthFor(double work, double client, int window) {
    // Later rounds are taken to be like this one. They share its cold starts.
    double rounds = Math.max(1, workExpected / work);
    // Calls so short that the round trip dwarfs them would end the round no sooner.
    double quickest = Math.min(Math.sqrt(work / client), work / (times.roundTrip() / 20));
    int widest =
        Math.clamp(Math.round(Math.min(quickest, affordableWidth(work, rounds))), 1, window);
    if (times.environments() >= window || work / widest > LONGEST_CALL) {
      return widest;
    }
    int warm = Math.clamp(Math.round(SHARE_OF_WARM * times.environments()), 1, widest);
    double saved = (warm - widest) * client + work / warm - work / widest;
    return saved * rounds > times.coldStart().delay() ? widest : warm;
  }

  /** The width at which the remaining rounds use up what the run may still spend on overhead. */
  private double affordableWidth(double work, double rounds) {
    double rate = tariff().usdPerSecond();
    double workUsd = (workOfEarlierRounds + work * rounds) * rate;
    double allowedUsd = Math.max(SHARE_FOR_OVERHEAD * workUsd, NEGLIGIBLE_USD - workUsd);
    // A run that has overspent still gets a little for calls, so that it does not crawl. It gets no
    // more environments.
    double leftUsd = Math.max(allowedUsd - overheadUsd, LEAST_SHARE * work * rounds * rate);
    double callsUsd = rounds * (tariff().usdPerCall() + times.overhead() * rate);
    double coldUsd = times.coldStart().billed() * rate;
    if (callsUsd == 0) {
      return Double.POSITIVE_INFINITY;
    }
    int warm = times.warmEnvironments();
    double withColdStarts = (allowedUsd - overheadUsd + warm * coldUsd) / (callsUsd + coldUsd);
    return Math.min(leftUsd / callsUsd, Math.max(warm, withColdStarts));
  }

  /** A paired call carries twice as many, since it also has to play the baseline again. */
  private static int candidatesOfAShortCall(Round round) {
    return Math.min(
        round.candidates().size(), (round.paired() ? 2 : 1) * CANDIDATES_OF_A_SHORT_CALL);
  }

  private static int withSpares(int width) {
    return (int) (width / SHARE_OF_WARM);
  }

  private static double clientSeconds(int candidates) {
    return CLIENT_SECONDS_PER_CALL + CLIENT_SECONDS_PER_CANDIDATE * candidates;
  }

  private Tariff tariff() {
    return function.tariff().orElseThrow();
  }
}
