package fanfold.client.report;

import fanfold.client.dispatch.CallRecord;
import fanfold.client.internal.text.Format;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Collects a run's calls for its timeline. Of a very long run it keeps an even sample. */
public final class CallTimeline implements Consumer<CallRecord> {
  private static final int MOST_SHOWN = 20_000;

  // A night between a stop and a resume would otherwise be all that the chart shows.
  private static final long LONGEST_IDLE_MILLIS = 30_000;

  private List<CallRecord> kept = new ArrayList<>();
  private long stride = 1;
  private long seen;

  @Override
  public void accept(CallRecord call) {
    if (seen++ % stride == 0) {
      kept.add(call);
    }
    if (kept.size() > MOST_SHOWN) {
      List<CallRecord> all = kept;
      kept =
          new ArrayList<>(
              IntStream.iterate(0, i -> i < all.size(), i -> i + 2).mapToObj(all::get).toList());
      stride *= 2;
    }
  }

  public Chart.Timeline timeline() {
    List<Chart.Span> spans = new ArrayList<>();
    long skipped = 0;
    long busyUntil = 0;
    for (CallRecord call :
        kept.stream().sorted(Comparator.comparingLong(CallRecord::startMillis)).toList()) {
      long idle = call.startMillis() - busyUntil;
      skipped += spans.isEmpty() ? call.startMillis() : Math.max(0, idle - LONGEST_IDLE_MILLIS);
      busyUntil = Math.max(busyUntil, call.startMillis() + call.millis());
      long start = call.startMillis() - skipped;
      spans.add(new Chart.Span(start / 1e3, (start + call.millis()) / 1e3, kindOf(call)));
    }
    String title = "Timeline of the " + Format.count(seen, "call");
    return new Chart.Timeline(stride == 1 ? title : title + ", showing one in " + stride, spans);
  }

  private static String kindOf(CallRecord call) {
    return switch (call.ending()) {
      case ANSWERED, PROBED -> call.retry() ? "retry" : call.cold() ? "cold start" : "answered";
      case THROTTLED, WAKING -> "throttled";
      case TIMED_OUT, FAILED -> "failed";
    };
  }
}
