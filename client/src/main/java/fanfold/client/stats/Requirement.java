package fanfold.client.stats;

import fanfold.core.Parameter;
import fanfold.core.Tally;

/**
 * A bound that a search's winner must keep on a mean or a statistic.
 *
 * @param goal its sign is 1 if the bound is the least allowed, and -1 if it is the most
 */
public record Requirement(Goal goal, double bound) {
  /** What an interval says of a bound. */
  public enum Verdict {
    MET,
    UNDECIDED,
    MISSED;

    @Override
    public String toString() {
      return Parameter.wordFor(this);
    }
  }

  public Verdict verdict(Tally tally) {
    Estimate level = goal.level(tally);
    if (goal.sign() > 0 ? level.low() >= bound : level.high() <= bound) {
      return Verdict.MET;
    }
    return level.includes(bound) ? Verdict.UNDECIDED : Verdict.MISSED;
  }
}
