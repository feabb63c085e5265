package fanfold.games.sushigo.circuit;

import static fanfold.games.sushigo.circuit.Planes.WORDS;

/** Adds up planes over all their games. For one thread. */
public final class PlaneCounter {
  // Adding word by word vectorises, where adding into one total does not.
  private final long[] subtotals = new long[WORDS];

  /** How many games are in both planes. */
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
