package fanfold.core.internal;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Collects values for a {@link QuantileSketch}, in a hash table with linear probing. */
public final class SketchRecorder {
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private final int capacity;
  private final long[] keys;
  private final long[] counts;
  private int shift;
  private int size;

  /** The capacity must be a power of two. */
  public SketchRecorder(int capacity) {
    this.capacity = capacity;
    keys = new long[4 * capacity];
    counts = new long[keys.length];
  }

  public void add(double value) {
    count(QuantileSketch.keyOf(value) >> shift, 1);
    // The table may hold twice the capacity, so that bins are seldom joined.
    if (size > 2 * capacity) {
      joinBins();
    }
  }

  public QuantileSketch sketch() {
    long[] sorted =
        IntStream.range(0, keys.length)
            .filter(slot -> counts[slot] != 0)
            .mapToLong(slot -> keys[slot])
            .sorted()
            .toArray();
    return QuantileSketch.fitting(
        capacity, shift, sorted, Arrays.stream(sorted).map(key -> counts[slotOf(key)]).toArray());
  }

  /** One of so many slots, which must be a power of two. */
  static int hash(long key, int slots) {
    return (int) ((key * GOLDEN_RATIO) >>> Long.numberOfLeadingZeros(slots - 1));
  }

  private void joinBins() {
    QuantileSketch joined = sketch();
    Arrays.fill(counts, 0);
    size = 0;
    shift = joined.shift();
    for (int bin = 0; bin < joined.bins(); bin++) {
      count(joined.key(bin), joined.count(bin));
    }
  }

  private void count(long key, long times) {
    int slot = slotOf(key);
    if (counts[slot] == 0) {
      keys[slot] = key;
      size++;
    }
    counts[slot] += times;
  }

  private int slotOf(long key) {
    int mask = keys.length - 1;
    int slot = hash(key, keys.length);
    while (counts[slot] != 0 && keys[slot] != key) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }
}
