package fanfold.core.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * A histogram of any numbers, whose bins are ranges of the doubles' bit patterns. It has the finest
 * bins that keep the occupied ones within its capacity, so few distinct values are kept exactly.
 * That choice depends on the values alone, and sketches add up to the same result in any order
 * (uniform collapse, as in Epicoco et al., "UDDSketch", 2020).
 *
 * <p>A tally holds it as a row of counts: the capacity, the shift, and for each bin the distance
 * from the previous key and the count. Instances are immutable.
 */
public final class QuantileSketch {
  /**
   * A batch parameter that every simulation accepts. It lists the numbers to sketch finely, with
   * dots between. The others get a coarse sketch, or none if the parameter is empty.
   */
  public static final String PARAMETER = Batch.RESERVED + "sketches";

  /** Enough to notice a long tail. */
  public static final int COARSE = 128;

  /** Enough for quantiles to about three digits. */
  public static final int FINE = 4096;

  /**
   * A sketch of this capacity joins no bins. It keeps the first and the last, and drops the rest.
   */
  private static final int ENDS_ONLY = 2;

  private static final String SUFFIX = ".sketch";
  private static final int HEADER = 2;

  private final int capacity;
  private final int shift;
  private final long[] keys;
  private final long[] counts;

  private QuantileSketch(int capacity, int shift, long[] keys, long[] counts) {
    this.capacity = capacity;
    this.shift = shift;
    this.keys = keys;
    this.counts = counts;
  }

  /** The name of the row that holds a number's sketch. */
  public static String rowOf(String number) {
    return number + SUFFIX;
  }

  /** The capacity that a batch's parameters give a number's sketch, or 0 if it is to have none. */
  public static int capacityFor(String number, Map<String, String> parameters) {
    String fine = parameters.getOrDefault(PARAMETER, ".");
    if (("." + fine + ".").contains("." + number + ".")) {
      return FINE;
    }
    return fine.isEmpty() ? 0 : COARSE;
  }

  public static boolean isRow(String name) {
    return name.endsWith(SUFFIX);
  }

  public static QuantileSketch of(List<Long> row) {
    long[] keys = new long[(row.size() - HEADER) / 2];
    long[] counts = new long[keys.length];
    long key = 0;
    for (int bin = 0; bin < keys.length; bin++) {
      key += row.get(HEADER + 2 * bin);
      keys[bin] = key;
      counts[bin] = row.get(HEADER + 2 * bin + 1);
    }
    return new QuantileSketch(row.get(0).intValue(), row.get(1).intValue(), keys, counts);
  }

  /** A sketch that keeps only the least and the greatest of the values that are added to it. */
  static QuantileSketch ofEnd(double value, long times) {
    return new QuantileSketch(ENDS_ONLY, 0, new long[] {keyOf(value)}, new long[] {times});
  }

  /** The keys must ascend. Bins are joined until they fit the capacity. */
  static QuantileSketch fitting(int capacity, int shift, long[] keys, long[] counts) {
    int last = keys.length - 1;
    if (capacity == ENDS_ONLY && last > 0) {
      return new QuantileSketch(
          capacity, shift, new long[] {keys[0], keys[last]}, new long[] {counts[0], counts[last]});
    }
    QuantileSketch sketch = new QuantileSketch(capacity, shift, keys, counts);
    int further = 0;
    while (sketch.binsAfter(further) > capacity) {
      further++;
    }
    return sketch.shiftedTo(shift + further);
  }

  /** A key that sorts as the values do. */
  static long keyOf(double value) {
    return flip(Double.doubleToRawLongBits(value + 0.0));
  }

  public long[] row() {
    long[] row = new long[HEADER + 2 * bins()];
    row[0] = capacity;
    row[1] = shift;
    for (int bin = 0; bin < bins(); bin++) {
      row[HEADER + 2 * bin] = keys[bin] - (bin == 0 ? 0 : keys[bin - 1]);
      row[HEADER + 2 * bin + 1] = counts[bin];
    }
    return row;
  }

  /**
   * Adds another sketch's values. With a sign of -1, it takes out values that were added before.
   */
  public QuantileSketch plus(QuantileSketch other, int sign) {
    QuantileSketch left = shiftedTo(Math.max(shift, other.shift));
    QuantileSketch right = other.shiftedTo(left.shift);
    long[] allKeys = new long[left.bins() + right.bins()];
    long[] sums = new long[allKeys.length];
    int size = 0;
    for (int i = 0, j = 0; i < left.bins() || j < right.bins(); ) {
      boolean fromLeft = j == right.bins() || (i < left.bins() && left.keys[i] <= right.keys[j]);
      long key = fromLeft ? left.keys[i] : right.keys[j];
      long sum = fromLeft ? left.counts[i++] : 0;
      sum += j < right.bins() && right.keys[j] == key ? sign * right.counts[j++] : 0;
      if (sum != 0) {
        allKeys[size] = key;
        sums[size++] = sum;
      }
    }
    return fitting(
        Math.min(capacity, other.capacity),
        left.shift,
        Arrays.copyOf(allKeys, size),
        Arrays.copyOf(sums, size));
  }

  /** The bins with more than one value, each without its first. */
  QuantileSketch repeats() {
    long[] ones = new long[keys.length];
    Arrays.fill(ones, 1);
    return plus(new QuantileSketch(capacity, shift, keys, ones), -1);
  }

  public boolean isFine() {
    return capacity >= FINE;
  }

  /** How many bins are occupied. They are numbered from the lowest values up. */
  public int bins() {
    return keys.length;
  }

  public long count(int bin) {
    return counts[bin];
  }

  public long total() {
    return Arrays.stream(counts).sum();
  }

  /** The least value that falls in a bin. */
  public double low(int bin) {
    return valueOf(keys[bin] << shift);
  }

  /** The greatest value that falls in a bin. */
  public double high(int bin) {
    return valueOf(((keys[bin] + 1) << shift) - 1);
  }

  int shift() {
    return shift;
  }

  long key(int bin) {
    return keys[bin];
  }

  private int binsAfter(int furtherShift) {
    int bins = 0;
    for (int i = 0; i < keys.length; i++) {
      bins += i == 0 || keys[i] >> furtherShift != keys[i - 1] >> furtherShift ? 1 : 0;
    }
    return bins;
  }

  private QuantileSketch shiftedTo(int coarser) {
    long[] joinedKeys = new long[binsAfter(coarser - shift)];
    long[] joinedCounts = new long[joinedKeys.length];
    int bin = -1;
    for (int i = 0; i < keys.length; i++) {
      long key = keys[i] >> (coarser - shift);
      if (bin < 0 || joinedKeys[bin] != key) {
        joinedKeys[++bin] = key;
      }
      joinedCounts[bin] += counts[i];
    }
    return new QuantileSketch(capacity, coarser, joinedKeys, joinedCounts);
  }

  private static double valueOf(long key) {
    return Double.longBitsToDouble(
        flip(Math.max(keyOf(-Double.MAX_VALUE), Math.min(key, keyOf(Double.MAX_VALUE)))));
  }

  /** Negative doubles have bit patterns in falling order. This turns them round, and back. */
  private static long flip(long bits) {
    return bits < 0 ? bits ^ Long.MAX_VALUE : bits;
  }
}
