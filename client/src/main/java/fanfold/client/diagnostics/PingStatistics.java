package fanfold.client.diagnostics;

import fanfold.client.dispatch.CallRecord;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** What the calls of one fan-out of pings show. */
public final class PingStatistics {
  private static final List<Integer> PERCENTILES = List.of(50, 90, 99, 100);

  private final SortedMap<Long, Long> callsByOverhead = new TreeMap<>();
  private final SortedMap<Long, Long> callsByStart = new TreeMap<>();
  private final Set<String> environments = new HashSet<>();
  private final int calls;
  private long answered;
  private long firstStart = Long.MAX_VALUE;
  private long lastEnd;

  public PingStatistics(int calls) {
    this.calls = calls;
  }

  /**
   * Takes a call, unless it began after this fan-out had ended. Offer calls in the order in which
   * they ended.
   */
  public boolean offer(CallRecord call) {
    if (answered >= calls) {
      return call.startMillis() < lastEnd - 1;
    }
    firstStart = Math.min(firstStart, call.startMillis());
    if (call.ending() == CallRecord.Ending.ANSWERED) {
      answered++;
      lastEnd = Math.max(lastEnd, call.startMillis() + call.millis());
      callsByOverhead.merge(call.millis() - call.workMillis(), 1L, Long::sum);
      callsByStart.merge(call.startMillis(), 1L, Long::sum);
      environments.add(call.environment());
    }
    return true;
  }

  public int calls() {
    return calls;
  }

  /** From the first call's start to the last answer. */
  public double seconds() {
    return answered == 0 ? 0 : (lastEnd - firstStart) / 1e3;
  }

  /** How many distinct execution environments answered. */
  public int environments() {
    return environments.size();
  }

  /** Percentiles of a call's time minus its sleep, named p50, p90, p99 and max. */
  public Map<String, Long> overheadMillis() {
    return percentiles(callsByOverhead, 0);
  }

  /** The same percentiles of how long after the first call each answered call was sent. */
  public Map<String, Long> waitMillis() {
    return percentiles(callsByStart, firstStart);
  }

  private Map<String, Long> percentiles(SortedMap<Long, Long> callsByMillis, long origin) {
    Map<String, Long> percentiles = new LinkedHashMap<>();
    long seen = 0;
    for (Map.Entry<Long, Long> bin : callsByMillis.entrySet()) {
      seen += bin.getValue();
      for (int percent : PERCENTILES) {
        if (100 * seen >= percent * answered) {
          percentiles.putIfAbsent(percent == 100 ? "max" : "p" + percent, bin.getKey() - origin);
        }
      }
    }
    return percentiles;
  }
}
