package fanfold.games.sushigo.random;

/**
 * Draws for one game that depend on how it is played, such as those for a menu card. Each order
 * starts them again from the same seed, which costs far less than a named stream would.
 *
 * <p>The bits come from SplitMix64 (Steele, Lea and Flood, "Fast Splittable Pseudorandom Number
 * Generators", 2014). The library's version cannot be started again without allocating.
 */
public final class SplitMix64 {
  private long state;

  public void restart(long seed) {
    state = seed;
  }

  public long nextLong() {
    long bits = state += 0x9e3779b97f4a7c15L;
    bits = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
    bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
    return bits ^ (bits >>> 31);
  }

  /** One of 0 to {@code bound - 1}, each as likely to within 2<sup>-64</sup>. */
  public int below(int bound) {
    return (int) Math.unsignedMultiplyHigh(nextLong(), bound);
  }
}
