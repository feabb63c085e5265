package fanfold.games.sushigo.random;

/**
 * A small generator for draws that depend on how a game is played, such as those of a menu card. It
 * is restarted from the same seed for each order, which costs far less than opening a named stream.
 *
 * <p>The algorithm is from Steele, Lea and Flood, "Fast Splittable Pseudorandom Number Generators",
 * 2014. The library's version cannot be reseeded without allocating.
 */
public final class SplitMix64 {
  private static final long GOLDEN_GAMMA = 0x9e3779b97f4a7c15L;

  private long state;

  public void restart(long seed) {
    state = seed;
  }

  /** The seed from which it would go on as it does now. */
  public long state() {
    return state;
  }

  public long nextLong() {
    long bits = mix(state);
    state += GOLDEN_GAMMA;
    return bits;
  }

  /** The value that follows a state, which also serves as a hash of it. */
  public static long mix(long state) {
    long bits = state + GOLDEN_GAMMA;
    bits = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
    bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
    return bits ^ (bits >>> 31);
  }

  /** A number from 0 to {@code bound - 1}, uniform to within 2<sup>-64</sup>. */
  public int below(int bound) {
    return (int) Math.unsignedMultiplyHigh(nextLong(), bound);
  }
}
