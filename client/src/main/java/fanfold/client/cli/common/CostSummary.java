package fanfold.client.cli.common;

import fanfold.client.dispatch.CallTotals;
import fanfold.client.internal.dispatch.CostCap;
import fanfold.client.report.Format;
import fanfold.client.report.Report;
import fanfold.client.run.Session;

/** The calls that a run made on Lambda, and what they cost. */
final class CostSummary {
  private record Calls(
      long sent, long retried, long throttled, long coldStarts, int peakInFlight) {}

  private record Cost(double usd, long estimatedCalls) {}

  private CostSummary() {}

  /** Adds them to the report's JSON, and returns them as a line. */
  static String add(Session session, Report report) {
    CallTotals traffic = session.traffic();
    long unbilled = traffic.estimated() + traffic.inFlight();
    report.put(
        "calls",
        new Calls(
            traffic.sent(),
            traffic.retried(),
            traffic.throttled(),
            traffic.coldStarts(),
            traffic.peakInFlight()));
    report.put("cost", new Cost(traffic.committedUsd(), unbilled));
    return "%s, %s retried, %s throttled, %s, %s at once at the peak; cost %s%s"
        .formatted(
            Format.count(traffic.sent(), "call"),
            Format.count(traffic.retried()),
            Format.count(traffic.throttled()),
            Format.count(traffic.coldStarts(), "cold start"),
            Format.count(traffic.peakInFlight()),
            CostCap.dollars(traffic.committedUsd()),
            caveat(session, unbilled));
  }

  private static String caveat(Session session, long unbilled) {
    if (session.followsSpending()) {
      return " at most, with the spending before this resume";
    }
    return unbilled > 0
        ? " at most (" + Format.count(unbilled, "call") + " came without a bill)"
        : "";
  }
}
