package fanfold.client.diagnostics;

import fanfold.client.dispatch.CallRecord;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/** What the answered calls of a ping show about the fan-out. */
public final class PingStatistics implements Consumer<CallRecord> {
  private static final List<Integer> PERCENTILES = List.of(50, 90, 99, 100);

  private final SortedMap<Long, Long> callsByOverhead = new TreeMap<>();
  private final Set<String> environments = new HashSet<>();

  @Override
  public void accept(CallRecord call) {
    if (call.ending() == CallRecord.Ending.ANSWERED) {
      callsByOverhead.merge(call.millis() - call.workMillis(), 1L, Long::sum);
      environments.add(call.environment());
    }
  }

  /** How many distinct execution environments answered. */
  public int environments() {
    return environments.size();
  }

  /** Percentiles of a call's time minus its sleep, named p50, p90, p99 and max. */
  public Map<String, Long> overheadMillis() {
    return percentiles(callsByOverhead);
  }

  private static Map<String, Long> percentiles(SortedMap<Long, Long> callsByMillis) {
    long all = callsByMillis.values().stream().mapToLong(Long::longValue).sum();
    Map<String, Long> percentiles = new LinkedHashMap<>();
    long seen = 0;
    for (Map.Entry<Long, Long> bin : callsByMillis.entrySet()) {
      seen += bin.getValue();
      for (int percent : PERCENTILES) {
        if (100 * seen >= percent * all) {
          percentiles.putIfAbsent(percent == 100 ? "max" : "p" + percent, bin.getKey());
        }
      }
    }
    return percentiles;
  }
}
