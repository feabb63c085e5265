package fanfold.client.internal.dispatch;

import java.time.Duration;
import java.util.HashSet;
import java.util.Set;

/** What calls have shown of the time that they take besides their work. All times are seconds. */
final class CallTimes {
  private static final double WEIGHT_OF_A_CALL = 0.1;

  private final Set<String> environments = new HashSet<>();

  // These guesses serve until the first calls have been measured.
  private double roundTrip = 0.05;
  private double overhead = 0.003;
  private double coldStart;
  private int peakInFlight;

  void record(CallOutcome.Answered answer, Duration elapsed, int inFlight) {
    double billed = answer.cost().billed().toNanos() / 1e9;
    double extra = Math.max(0, billed - answer.work().toNanos() / 1e9);
    roundTrip += WEIGHT_OF_A_CALL * (Math.max(0, elapsed.toNanos() / 1e9 - billed) - roundTrip);
    // The first answer from an environment shows what a new one costs, which may be nothing.
    if (environments.add(answer.environment())) {
      double weight = Math.max(WEIGHT_OF_A_CALL, 1.0 / environments.size());
      coldStart += weight * ((answer.cold() ? Math.max(0, extra - overhead) : 0) - coldStart);
    }
    if (!answer.cold()) {
      overhead += WEIGHT_OF_A_CALL * (extra - overhead);
    }
    peakInFlight = Math.max(peakInFlight, inFlight);
  }

  /** The time that a call spends outside the function. */
  double roundTrip() {
    return roundTrip;
  }

  /** The billed time of a warm call besides its blocks. */
  double overhead() {
    return overhead;
  }

  /** What the first call to an environment takes and is billed on top of that. */
  double coldStart() {
    return coldStart;
  }

  /**
   * How many calls can be in flight before one needs a new environment. An environment counts only
   * once it has answered, since its cold start is not paid for until then.
   */
  int warmEnvironments() {
    return Math.min(peakInFlight, environments.size());
  }
}
