package fanfold.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import fanfold.core.internal.Sha256;
import java.nio.ByteBuffer;
import java.util.random.RandomGenerator;

/**
 * A reproducible stream of random numbers. A simulation takes all its randomness from one.
 *
 * <pre>{@code
 * int face = 1 + draws.below(6);
 * double minutes = draws.chance(0.1) ? draws.exponential(5) : 0;
 * }</pre>
 *
 * <p>The generator is xoshiro256++ (Blackman and Vigna, "Scrambled Linear Pseudorandom Number
 * Generators", ACM Transactions on Mathematical Software 47, 2021). Its initial state is the
 * SHA-256 hash of the stream's name, so streams with similar names are unrelated. It is not
 * suitable for cryptography.
 *
 * <p>Every method that this class declares gives the same values on every processor, with every
 * Java version and in every release. The other methods of {@link RandomGenerator} are computed from
 * {@link #nextLong()} by the JDK, which may change how. They are safe when the client and the
 * function run the same Java version.
 *
 * <p>A stream is not thread-safe.
 */
public final class Draws implements RandomGenerator {
  private long state0;
  private long state1;
  private long state2;
  private long state3;

  private Draws() {}

  private Draws(ByteBuffer state) {
    state0 = state.getLong();
    state1 = state.getLong();
    state2 = state.getLong();
    state3 = state.getLong();
  }

  /** Starts the stream with this name. A simulation gets its streams from {@link Block#draws}. */
  public static Draws named(String name) {
    return new Draws(ByteBuffer.wrap(Sha256.of(name.getBytes(UTF_8))));
  }

  /** Starts the stream with this seed, which is much quicker than hashing a name. */
  public static Draws seeded(long seed) {
    Draws draws = new Draws();
    draws.restart(seed);
    return draws;
  }

  /** Becomes the stream with this seed, at its start. Neighbouring seeds give unrelated streams. */
  public void restart(long seed) {
    // The finaliser of SplitMix64 gives the first word, and odd multiples of it give the others.
    long bits = (seed ^ (seed >>> 30)) * 0xbf58476d1ce4e5b9L;
    bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
    bits = (bits ^ (bits >>> 31)) + 0x9e3779b97f4a7c15L;
    state0 = bits;
    state1 = bits * 0xd1342543de82ef95L;
    state2 = ~bits * 0xaf251af3b0f025b5L;
    state3 = bits * 0xb564ef22ec7aece5L;
  }

  /** Returns 64 random bits. */
  @Override
  public long nextLong() {
    long result = Long.rotateLeft(state0 + state3, 23) + state0;
    long shifted = state1 << 17;
    state2 ^= state0;
    state3 ^= state1;
    state1 ^= state2;
    state0 ^= state3;
    state2 ^= shifted;
    state3 = Long.rotateLeft(state3, 45);
    return result;
  }

  /** Returns a uniform number from 0 up to but not including 1, in steps of 2<sup>-53</sup>. */
  public double fraction() {
    return (nextLong() >>> 11) * 0x1p-53;
  }

  /** Returns true with this probability. */
  public boolean chance(double probability) {
    return fraction() < probability;
  }

  /**
   * Returns an exponentially distributed number with this mean, such as a time between arrivals.
   */
  public double exponential(double mean) {
    return -mean * StrictMath.log(1 - fraction());
  }

  /** Returns a normal number with mean 0 and standard deviation 1, by Marsaglia's polar method. */
  public double normal() {
    while (true) {
      double x = 2 * fraction() - 1;
      double y = 2 * fraction() - 1;
      double square = x * x + y * y;
      if (square > 0 && square < 1) {
        return x * StrictMath.sqrt(-2 * StrictMath.log(square) / square);
      }
    }
  }

  /**
   * Returns an exactly uniform whole number from 0 to {@code bound - 1}.
   *
   * @throws IllegalArgumentException if the bound is not positive
   */
  public int below(int bound) {
    if (bound < 1) {
      throw new IllegalArgumentException("a bound must be positive: " + bound);
    }
    return Digits.first(digits(bound), bound);
  }

  /**
   * Returns a word from which {@link Digits} extracts several exactly uniform whole numbers.
   *
   * @param product the product of their bounds, best kept below {@link Digits#MAX_PRODUCT}
   */
  public long digits(long product) {
    while (true) {
      long word = nextLong() >>> 1;
      long leftover = (word * product) & Long.MAX_VALUE;
      // Rejecting (2^63 mod product) of the words leaves equally many for each outcome.
      if (leftover >= product || leftover >= Long.remainderUnsigned(Long.MIN_VALUE, product)) {
        return word;
      }
    }
  }

  /** The same as {@link #below}. */
  @Override
  public int nextInt(int bound) {
    return below(bound);
  }

  /** The same as {@link #fraction}. */
  @Override
  public double nextDouble() {
    return fraction();
  }

  // The JDK's versions of the next three call Math.exp, whose last digit depends on the processor.

  /** The same as {@link #normal}. */
  @Override
  public double nextGaussian() {
    return normal();
  }

  /**
   * Returns {@link #normal}, scaled to this mean and standard deviation.
   *
   * @throws IllegalArgumentException if the standard deviation is negative
   */
  @Override
  public double nextGaussian(double mean, double stddev) {
    if (stddev < 0) {
      throw new IllegalArgumentException("a standard deviation cannot be negative: " + stddev);
    }
    return mean + stddev * normal();
  }

  /** The same as {@link #exponential} with a mean of 1. */
  @Override
  public double nextExponential() {
    return exponential(1);
  }

  /** Restarts this stream, with the parent's next four words as its state. */
  void reseedFrom(Draws parent) {
    state0 = parent.nextLong();
    state1 = parent.nextLong();
    state2 = parent.nextLong();
    state3 = parent.nextLong();
  }

  /** Copies the other stream's state, so that both give the same values from here on. */
  void copyStateFrom(Draws other) {
    state0 = other.state0;
    state1 = other.state1;
    state2 = other.state2;
    state3 = other.state3;
  }
}
