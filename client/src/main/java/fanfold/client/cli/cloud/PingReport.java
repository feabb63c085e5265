package fanfold.client.cli.cloud;

import static java.util.stream.Collectors.joining;

import fanfold.client.diagnostics.PingStatistics;
import fanfold.client.dispatch.CallRecord;
import fanfold.client.internal.text.Format;
import fanfold.client.report.CallTimeline;
import fanfold.client.report.Chart;
import fanfold.client.report.Report;
import fanfold.client.report.Section;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Sorts the calls of a ping into its fan-outs, and shows those side by side. */
final class PingReport implements Consumer<CallRecord> {
  /** One fan-out, under the names that the JSON gives it. */
  private record Row(
      int calls,
      double seconds,
      int environments,
      Map<String, Long> waitMillis,
      Map<String, Long> overheadMillis) {
    static Row of(PingStatistics run) {
      return new Row(
          run.calls(), run.seconds(), run.environments(), run.waitMillis(), run.overheadMillis());
    }
  }

  private record FanOut(PingStatistics statistics, CallTimeline timeline) {}

  private final List<FanOut> fanOuts;

  PingReport(List<Integer> sizes) {
    fanOuts =
        sizes.stream()
            .map(calls -> new FanOut(new PingStatistics(calls), new CallTimeline()))
            .toList();
  }

  @Override
  public void accept(CallRecord call) {
    for (FanOut fanOut : fanOuts) {
      if (call.ending() != CallRecord.Ending.PROBED && fanOut.statistics().offer(call)) {
        fanOut.timeline().accept(call);
        return;
      }
    }
  }

  Report report(Duration sleep) {
    List<Row> rows = fanOuts.stream().map(each -> Row.of(each.statistics())).toList();
    String sizes =
        rows.stream().map(row -> Format.count(row.calls(), "call")).collect(joining(", then "));
    Report report =
        new Report("%s that slept %s each".formatted(sizes, Format.seconds(sleep.toMillis() / 1e3)))
            .add(
                new Section.Table(
                    List.of("calls", "whole fan-out", "distinct environments"),
                    rows.stream()
                        .map(
                            row ->
                                List.of(
                                    Format.count(row.calls()),
                                    Format.decimal(row.seconds(), 2) + " s",
                                    Format.count(row.environments())))
                        .toList()))
            .say("How long a call waited to be sent, counted from the first call:")
            .add(percentiles(rows, Row::waitMillis))
            .say("Overhead once it was sent, which is a call's time minus its sleep:")
            .add(percentiles(rows, Row::overheadMillis));
    if (fanOuts.size() > 1) {
      report.add(
          new Chart.Timelines(
              "Each call's start and end",
              fanOuts.stream().map(each -> each.timeline().timeline()).toList()));
    }
    Row last = rows.getLast();
    return report
        .put("fanOutSeconds", last.seconds())
        .put("environments", last.environments())
        .put("waitMillis", last.waitMillis())
        .put("overheadMillis", last.overheadMillis())
        .put("runs", rows);
  }

  private static Section percentiles(List<Row> rows, Function<Row, Map<String, Long>> millis) {
    List<String> names = List.of("p50", "p90", "p99", "max");
    return new Section.Table(
        Stream.concat(Stream.of("calls"), names.stream()).toList(),
        rows.stream()
            .map(
                row ->
                    Stream.concat(
                            Stream.of(Format.count(row.calls())),
                            names.stream()
                                .map(
                                    name ->
                                        Format.count(millis.apply(row).getOrDefault(name, 0L))
                                            + " ms"))
                        .toList())
            .toList());
  }
}
