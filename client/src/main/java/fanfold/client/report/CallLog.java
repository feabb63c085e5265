package fanfold.client.report;

import fanfold.client.dispatch.Call;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Collects a run's calls for its timeline. Of a very long run it keeps an even sample. */
public final class CallLog implements Consumer<Call> {
  private static final int MOST_SHOWN = 20_000;

  private List<Call> kept = new ArrayList<>();
  private long stride = 1;
  private long seen;

  @Override
  public void accept(Call call) {
    if (seen++ % stride == 0) {
      kept.add(call);
    }
    if (kept.size() > MOST_SHOWN) {
      List<Call> all = kept;
      kept =
          new ArrayList<>(
              IntStream.iterate(0, i -> i < all.size(), i -> i + 2).mapToObj(all::get).toList());
      stride *= 2;
    }
  }

  public Chart.Timeline timeline() {
    long first = kept.stream().mapToLong(Call::startMillis).min().orElse(0);
    List<Chart.Span> spans =
        kept.stream()
            .sorted(Comparator.comparingLong(Call::startMillis))
            .map(
                call ->
                    new Chart.Span(
                        (call.startMillis() - first) / 1e3,
                        (call.startMillis() - first + call.millis()) / 1e3,
                        kindOf(call)))
            .toList();
    String shown = stride == 1 ? "Every call" : "One call in " + stride;
    return new Chart.Timeline(shown + " of " + Format.count(seen) + ", from start to end", spans);
  }

  private static String kindOf(Call call) {
    return switch (call.ending()) {
      case ANSWERED -> call.retry() ? "retry" : call.cold() ? "cold start" : "answered";
      case THROTTLED, WAKING -> "throttled";
      case TIMED_OUT, FAILED -> "failed";
    };
  }
}
