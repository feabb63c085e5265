package fanfold.client.internal.dispatch;

import java.time.Duration;
import java.util.OptionalDouble;
import java.util.function.Supplier;

/**
 * Chooses the width at which a round ends soonest, as far as the run can afford it.
 *
 * <p>Work of W seconds in n calls ends after about {@code n * c + W / n} plus a round trip, where c
 * is the client's own time for a call. That is least at {@code n = sqrt(W / c)}. But each call adds
 * its fee and its overhead, and each new environment a cold start. Together these may add a fifth
 * to the cost of the run's work, or more to a run that costs next to nothing.
 *
 * <p>This class is thread-safe.
 */
public final class LambdaPlanner implements CallPlanner {
  // The promise is 30%. The rest is room for what the measurements get wrong.
  private static final double SHARE_FOR_OVERHEAD = 0.2;
  private static final double LEAST_SHARE = 0.03;
  // The promise holds from a tenth of a cent.
  private static final double NEGLIGIBLE_USD = 0.0007;
  private static final double CLIENT_SECONDS_PER_CALL = 0.0005;
  private static final double CLIENT_SECONDS_PER_CANDIDATE = 0.00002;
  // It keeps a call's worst case small. Fees and overhead are under 1% of a call this long.
  private static final double LONGEST_CALL = 1.5;
  // A new process may need this long to load its classes and play one block.
  private static final double EARLIEST_ABORT = 3;
  private static final int CALIBRATION_CALLS = 4;

  /** What some work should take and cost. */
  public record Quote(long calls, double seconds, double usd) {}

  private final Supplier<Tariff> tariff;
  private final CallTimes times = new CallTimes();
  private double workExpected;
  private double workDone;
  // The active rounds count at their full size, so what is done of them must not count again.
  private double workOfEarlierRounds;
  private double overheadUsd;

  public LambdaPlanner(Supplier<Tariff> tariff) {
    this.tariff = tariff;
  }

  /** Says how many seconds of work the run still has, later rounds included. */
  public synchronized void expect(double workLeft) {
    workOfEarlierRounds = workDone;
    workExpected = workLeft;
  }

  @Override
  public synchronized Plan plan(Demand demand) {
    double work = demand.allRounds();
    int width = widthFor(work, demand.candidates(), demand.window());
    double waves = Math.ceil(work / width / LONGEST_CALL);
    double seconds = work / width / Math.max(1, waves);
    // A single wave may come out a call or two wider than planned. Those should not have to wait.
    return waves > 1
        ? new Plan(seconds, seconds, width)
        : new Plan(seconds, tapered(seconds, width, demand), demand.window());
  }

  /** For equal rounds, one after another. Without a number of calls a round, they are planned. */
  public synchronized Quote quote(
      double work, double rounds, OptionalDouble callsPerRound, int window) {
    double roundWork = Math.max(1e-6, work / rounds);
    Plan plan = plan(new Demand(roundWork, roundWork, 1, 1, window));
    double calls = Math.max(1, callsPerRound.orElse(roundWork / plan.secondsPerCall()));
    double waves =
        Math.ceil(Math.round(calls) / (double) (callsPerRound.isPresent() ? window : plan.width()));
    double billed = roundWork / calls + times.overhead();
    double seconds =
        Math.max(
            waves * (billed + times.roundTrip()),
            billed + times.roundTrip() + calls * CLIENT_SECONDS_PER_CALL);
    double usd = calls * (billed * tariff.get().usdPerSecond() + tariff.get().usdPerCall());
    return new Quote(Math.round(calls * rounds), seconds * rounds, usd * rounds);
  }

  @Override
  public int calibrationCalls(int window) {
    return Math.min(window, CALIBRATION_CALLS);
  }

  @Override
  public double abortAfterSeconds(double expectedSeconds) {
    return Math.max(EARLIEST_ABORT, 1.5 * expectedSeconds + 1);
  }

  @Override
  public synchronized void answered(CallOutcome.Answered answer, Duration elapsed, int inFlight) {
    double work = answer.work().toNanos() / 1e9;
    times.record(answer, elapsed, inFlight);
    workDone += work;
    overheadUsd += answer.cost().usd() - work * tariff.get().usdPerSecond();
  }

  /**
   * A wave ends sooner if the calls that leave first do more of it, so that all end together. But
   * replies of many candidates take long to read, and are better spread out.
   */
  private static double tapered(double mean, int width, Demand demand) {
    double lead = CLIENT_SECONDS_PER_CALL - CLIENT_SECONDS_PER_CANDIDATE * demand.candidates();
    double spread =
        Math.clamp(width * lead / 2, 0, Math.max(0, Math.min(mean / 2, LONGEST_CALL - mean)));
    // Lengths that fall evenly from mean + spread to mean - spread, in terms of the work left.
    return Math.sqrt(Math.pow(mean - spread, 2) + 4 * mean * spread * demand.shareLeft());
  }

  private int widthFor(double work, int candidates, int window) {
    double client = CLIENT_SECONDS_PER_CALL + CLIENT_SECONDS_PER_CANDIDATE * candidates;
    // Later rounds are taken to be like this one. They share its cold starts.
    double rounds = Math.max(1, workExpected / work);
    // Calls so short that the round trip dwarfs them would end the round no sooner.
    double quickest = Math.min(Math.sqrt(work / client), work / (times.roundTrip() / 20));
    int widest =
        Math.clamp(Math.round(Math.min(quickest, affordableWidth(work, rounds))), 1, window);
    int warm = Math.clamp(times.warmEnvironments(), 1, widest);
    double saved = (warm - widest) * client + work / warm - work / widest;
    return saved * rounds > times.coldStart() ? widest : warm;
  }

  /** The width at which the remaining rounds use up what the run may still spend on overhead. */
  private double affordableWidth(double work, double rounds) {
    double rate = tariff.get().usdPerSecond();
    double workUsd = (workOfEarlierRounds + work * rounds) * rate;
    double allowedUsd = Math.max(SHARE_FOR_OVERHEAD * workUsd, NEGLIGIBLE_USD - workUsd);
    // A run that has overspent still gets a little for calls, so that it does not crawl. It gets no
    // more environments.
    double leftUsd = Math.max(allowedUsd - overheadUsd, LEAST_SHARE * work * rounds * rate);
    double callsUsd = rounds * (tariff.get().usdPerCall() + times.overhead() * rate);
    double coldUsd = times.coldStart() * rate;
    if (callsUsd == 0) {
      return Double.POSITIVE_INFINITY;
    }
    int warm = times.warmEnvironments();
    double withColdStarts = (allowedUsd - overheadUsd + warm * coldUsd) / (callsUsd + coldUsd);
    return Math.min(leftUsd / callsUsd, Math.max(warm, withColdStarts));
  }
}
