package fanfold.games.sushigo.circuit;

import static fanfold.games.sushigo.circuit.Planes.WORDS;

/** Sums bit-sliced values over all games of a block. Not thread-safe. */
public final class PlaneCounter {
  // There is a subtotal for each word because the JIT vectorises that loop, but not one that adds
  // to a single total.
  private final long[] subtotals = new long[WORDS];

  /** The number of games whose bit is set in both planes. */
  public long count(long[] a, long[] b) {
    add(a, b, 0);
    return takeTotal();
  }

  /** The sum of the numbers that have these binary digits, lowest first. */
  public long sum(long[][] digits) {
    for (int i = 0; i < digits.length; i++) {
      add(digits[i], digits[i], i);
    }
    return takeTotal();
  }

  public long sumOfSquares(long[][] digits) {
    for (int i = 0; i < digits.length; i++) {
      for (int j = 0; j <= i; j++) {
        add(digits[i], digits[j], i == j ? i + j : i + j + 1);
      }
    }
    return takeTotal();
  }

  private void add(long[] a, long[] b, int shift) {
    for (int i = 0; i < WORDS; i++) {
      subtotals[i] += (long) Long.bitCount(a[i] & b[i]) << shift;
    }
  }

  private long takeTotal() {
    long total = 0;
    for (int i = 0; i < WORDS; i++) {
      total += subtotals[i];
      subtotals[i] = 0;
    }
    return total;
  }
}
