package fanfold.client.internal.dispatch;

import fanfold.core.internal.TimeLimits;
import java.time.Duration;

/**
 * What calls have shown of rounds that are alike: their speed, and what did not fit in a call. It
 * decides how later rounds are cut, but never a result. Only the dispatcher's thread uses the
 * bounds.
 */
public final class Workload {
  /** A grain that takes this many seconds counts as slow. */
  static final double SLOW_GRAIN = 0.1;

  private final SpeedEstimate speed = new SpeedEstimate();
  private boolean hasSlowTrials;
  private double longestOverrun;
  private int mostCandidates = Integer.MAX_VALUE;
  private long mostTrials = Long.MAX_VALUE;

  /** For candidates that share no work, and of which each may take a call's whole time. */
  public static Workload ofOneCandidateACall() {
    Workload workload = new Workload();
    workload.mostCandidates = 1;
    return workload;
  }

  public SpeedEstimate speed() {
    return speed;
  }

  /**
   * Whether any trials have been slow. Such trials often differ much in length, and the first calls
   * to return have the quickest, so the mean speed does not bound a call.
   */
  boolean hasSlowTrials() {
    return hasSlowTrials;
  }

  /** The longest time limit that a call has run into, in seconds, or 0. */
  double longestOverrun() {
    return longestOverrun;
  }

  int mostCandidates() {
    return mostCandidates;
  }

  long mostTrials() {
    return mostTrials;
  }

  void trialsTook(Duration each) {
    hasSlowTrials |= each.toNanos() / 1e9 >= SLOW_GRAIN;
  }

  void overran(TimeLimits limits) {
    hasSlowTrials = true;
    longestOverrun = Math.max(longestOverrun, limits.abortAfterMillis() / 1e3);
  }

  void tooManyCandidates(int candidates) {
    mostCandidates = Math.min(mostCandidates, Math.ceilDiv(candidates, 2));
  }

  void tooManyTrials(long trials) {
    mostTrials = Math.min(mostTrials, Math.ceilDiv(trials, 2));
  }
}
