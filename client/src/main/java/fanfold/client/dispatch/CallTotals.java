package fanfold.client.dispatch;

/**
 * The calls of a session so far, and what the run has spent.
 *
 * @param retried calls that sent a batch again, not counting throttled ones
 * @param estimated calls that came back without a bill, and are counted at an upper bound
 * @param trials how many trials the calls have finished, of all candidates and rounds together
 * @param functionSeconds the billed time of the calls that came back
 * @param spentUsd what the run has spent, before a resume too
 * @param committedUsd what it has spent, plus the worst case of each call in flight
 * @param wasted calls that were paid for and brought no new trials, such as those that timed out
 * @param wastedUsd what those cost
 * @param waitingFor what the session waits for while it makes no progress; otherwise empty
 */
public record CallTotals(
    long sent,
    long retried,
    long throttled,
    long coldStarts,
    long estimated,
    int inFlight,
    int peakInFlight,
    double trials,
    double functionSeconds,
    double spentUsd,
    double committedUsd,
    long wasted,
    double wastedUsd,
    String waitingFor) {

  /** The totals of a session that has made no call. */
  public static CallTotals none(double spentUsd) {
    return new CallTotals(0, 0, 0, 0, 0, 0, 0, 0, 0, spentUsd, spentUsd, 0, 0, "");
  }
}
