package fanfold.client.internal.dispatch;

import java.time.Duration;
import java.util.HashSet;
import java.util.Set;

/** What calls have shown of the time that they take besides their work. All times are seconds. */
final class CallTimes {
  private static final double WEIGHT_OF_A_CALL = 0.1;

  // The share of the first calls that is taken to start an environment. The last of them may arrive
  // so late that they reuse one.
  private static final double SHARE_OF_STARTED = 0.75;

  private final Set<String> environments = new HashSet<>();

  // These guesses serve until the first calls have been measured.
  private double roundTrip = 0.05;
  private double overhead = 0.003;
  private double coldDelay;
  private double coldBilled;
  private int coldAnswers;
  private int peakInFlight;
  private int started;
  private long answers;

  CallTimes(ColdStart expected) {
    coldDelay = expected.delay();
    coldBilled = expected.billed();
  }

  void record(CallOutcome.Answered answer, Duration elapsed, int inFlight) {
    double billed = answer.cost().billed().toNanos() / 1e9;
    double billedExtra = Math.max(0, billed - answer.work().toNanos() / 1e9);
    double unbilled = Math.max(0, elapsed.toNanos() / 1e9 - billed);
    // An environment that is warm from an earlier run may still have to fetch this one's code.
    boolean isNew = environments.add(answer.environment());
    if (answer.cold() || (isNew && billedExtra > coldBilled + overhead)) {
      coldBilled += weightOf(++coldAnswers) * (Math.max(0, billedExtra - overhead) - coldBilled);
    } else {
      roundTrip += WEIGHT_OF_A_CALL * (unbilled - roundTrip);
      overhead += WEIGHT_OF_A_CALL * (billedExtra - overhead);
    }
    // An earlier run may have left environments warm. Their first answer counts as no delay.
    if (isNew) {
      double delay = answer.cold() ? Math.max(0, unbilled + billedExtra - roundTrip - overhead) : 0;
      coldDelay += weightOf(environments.size()) * (delay - coldDelay);
    }
    peakInFlight = Math.max(peakInFlight, inFlight);
    answers++;
  }

  void started(int count) {
    started = (int) (SHARE_OF_STARTED * count);
  }

  /**
   * The interval at which the environments of the first calls get ready. It is 0 once as many calls
   * have been answered.
   */
  double secondsBetweenWakes() {
    return answers < started ? coldDelay / started : 0;
  }

  /** The time that a call spends outside the function. */
  double roundTrip() {
    return roundTrip;
  }

  /** The billed time of a warm call besides its trials. */
  double overhead() {
    return overhead;
  }

  ColdStart coldStart() {
    return new ColdStart(coldDelay, coldBilled);
  }

  /** How many calls can be in flight before one needs a new environment. */
  int environments() {
    return answers < started ? started : warmEnvironments();
  }

  /** How many environments have answered, so that their cold starts are paid for. */
  int warmEnvironments() {
    return Math.min(peakInFlight, environments.size());
  }

  private static double weightOf(int nthAnswer) {
    return Math.max(WEIGHT_OF_A_CALL, 1.0 / nthAnswer);
  }
}
