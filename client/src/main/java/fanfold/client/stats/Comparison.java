package fanfold.client.stats;

import fanfold.core.Parameter;

/** How one candidate compares with another, by the 95% interval of their difference. */
public enum Comparison {
  BETTER,
  WORSE,
  UNDECIDED;

  /** The sign is 1 where higher is better, and -1 where lower is. */
  public static Comparison of(Estimate difference, int sign) {
    return difference.includes(0) ? UNDECIDED : sign * difference.low() > 0 ? BETTER : WORSE;
  }

  @Override
  public String toString() {
    return Parameter.wordFor(this);
  }
}
