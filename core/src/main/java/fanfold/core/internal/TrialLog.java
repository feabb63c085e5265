package fanfold.core.internal;

import fanfold.core.TrialRecord;
import java.util.AbstractList;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * An immutable list of trials, in the order of their numbers. A round joins thousands of logs one
 * by one, so joining only links them, and they are sorted when they are first read.
 */
public final class TrialLog extends AbstractList<TrialRecord> implements RandomAccess {
  private static final TrialLog EMPTY = new TrialLog(null, List.of());

  private final @Nullable TrialLog earlier;
  private final List<TrialRecord> added;
  private final int size;
  private volatile @Nullable List<TrialRecord> sorted;

  private TrialLog(@Nullable TrialLog earlier, List<TrialRecord> added) {
    this.earlier = earlier;
    this.added = added;
    size = added.size() + (earlier == null ? 0 : earlier.size);
  }

  public static TrialLog of(List<TrialRecord> trials) {
    return trials instanceof TrialLog log ? log : EMPTY.plus(trials);
  }

  public TrialLog plus(List<TrialRecord> more) {
    return more.isEmpty() ? this : new TrialLog(this, List.copyOf(more));
  }

  @Override
  public TrialRecord get(int index) {
    List<TrialRecord> all = sorted;
    if (all == null) {
      Deque<List<TrialRecord>> parts = new ArrayDeque<>();
      for (TrialLog part = this; part != null; part = part.earlier) {
        parts.push(part.added);
      }
      all =
          parts.stream()
              .flatMap(List::stream)
              .sorted(Comparator.comparingLong(TrialRecord::trial))
              .toList();
      sorted = all;
    }
    return all.get(index);
  }

  @Override
  public int size() {
    return size;
  }
}
