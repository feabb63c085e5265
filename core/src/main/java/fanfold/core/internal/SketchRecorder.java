package fanfold.core.internal;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Collects values for a {@link QuantileSketch}, in a hash table with linear probing. */
public final class SketchRecorder {
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  // The table of a fine sketch grows as it fills, since most batches need little of it.
  private static final int FIRST_SLOTS = 512;

  private final int capacity;
  private long[] keys = new long[FIRST_SLOTS];
  private long[] counts = new long[FIRST_SLOTS];
  private int shift;
  private int size;

  /** The capacity must be a power of two. */
  public SketchRecorder(int capacity) {
    this.capacity = capacity;
  }

  public void add(double value) {
    count(QuantileSketch.keyOf(value) >> shift, 1);
    // The table may hold twice the capacity, so that bins are seldom joined.
    if (size > 2 * capacity) {
      refill(sketch(capacity), keys.length);
    } else if (2 * size > keys.length) {
      refill(sketch(Integer.MAX_VALUE), Math.min(4 * keys.length, 4 * capacity));
    }
  }

  public QuantileSketch sketch() {
    return sketch(capacity);
  }

  private QuantileSketch sketch(int mostBins) {
    long[] sorted =
        IntStream.range(0, keys.length)
            .filter(slot -> counts[slot] != 0)
            .mapToLong(slot -> keys[slot])
            .sorted()
            .toArray();
    return QuantileSketch.fitting(
        mostBins, shift, sorted, Arrays.stream(sorted).map(key -> counts[slotOf(key)]).toArray());
  }

  private void refill(QuantileSketch joined, int slots) {
    if (slots > keys.length) {
      keys = new long[slots];
      counts = new long[slots];
    }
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
    int slot = (int) ((key * GOLDEN_RATIO) >>> Long.numberOfLeadingZeros(mask));
    while (counts[slot] != 0 && keys[slot] != key) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }
}
