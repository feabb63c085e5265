package fanfold.client.dispatch;

/**
 * A dispatcher's running totals.
 *
 * @param retried calls that sent a batch again, throttled ones aside
 * @param estimated calls that came back without a bill, and are counted at an upper bound
 * @param trials how many are done, of all candidates and rounds together
 * @param spentUsd with what earlier sittings of the run spent
 * @param committedUsd the same, and the worst case of the calls in flight
 * @param waitingFor empty unless every call is being turned away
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
    double spentUsd,
    double committedUsd,
    String waitingFor) {}
