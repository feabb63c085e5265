package fanfold.client.cli.run;

import fanfold.client.dispatch.CallTotals;
import fanfold.client.internal.text.Format;
import fanfold.client.report.Report;
import fanfold.client.run.Session;

/** The calls that a run made on Lambda, and what they cost. */
final class CostSummary {
  private record Calls(
      long sent,
      long retried,
      long wasted,
      long throttled,
      long coldStarts,
      int peakInFlight,
      double seconds,
      double functionSeconds) {}

  private record Cost(double usd, long estimatedCalls, double wastedUsd) {}

  private CostSummary() {}

  /** Adds them to the report's JSON, and returns them as a line. */
  static String add(Session session, double seconds, Report report) {
    CallTotals totals = session.calls();
    long unbilled = totals.estimated() + totals.inFlight();
    report.put(
        "calls",
        new Calls(
            totals.sent(),
            totals.retried(),
            totals.wasted(),
            totals.throttled(),
            totals.coldStarts(),
            totals.peakInFlight(),
            seconds,
            totals.functionSeconds()));
    report.put("cost", new Cost(totals.committedUsd(), unbilled, totals.wastedUsd()));
    return "%s, %s retried, %s throttled, %s, %s at once at the peak; took %s, with %s of function time; cost %s%s%s"
        .formatted(
            Format.count(totals.sent(), "call"),
            Format.count(totals.retried()),
            Format.count(totals.throttled()),
            Format.count(totals.coldStarts(), "cold start"),
            Format.count(totals.peakInFlight()),
            Format.seconds(seconds),
            Format.seconds(totals.functionSeconds()),
            Format.dollars(totals.committedUsd()),
            caveat(session, unbilled),
            totals.wasted() == 0
                ? ""
                : ", of which %s went to %s"
                    .formatted(
                        Format.dollars(totals.wastedUsd()),
                        Format.count(totals.wasted(), "wasted call")));
  }

  private static String caveat(Session session, long unbilled) {
    if (session.spentBeforeUsd() > 0) {
      return " at most, with the spending before this resume";
    }
    return unbilled > 0
        ? " at most (" + Format.count(unbilled, "call") + " came without a bill)"
        : "";
  }
}
