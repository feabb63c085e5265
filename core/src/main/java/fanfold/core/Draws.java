package fanfold.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import fanfold.core.internal.Sha256;
import java.nio.ByteBuffer;
import org.apache.commons.rng.core.source64.XoShiRo256PlusPlus;

/**
 * A stream of random draws for one thread. Its outputs are the same on every machine and in every
 * release.
 *
 * <p>The bits come from xoshiro256++ (Blackman and Vigna, "Scrambled Linear Pseudorandom Number
 * Generators", 2021), whose state is the SHA-256 hash of the stream's name. Streams with related
 * names are therefore unrelated.
 */
public final class Draws {
  private final Bits bits;

  private Draws(ByteBuffer state) {
    bits = new Bits(state);
  }

  /** The stream of this name. A simulation gets its streams from {@link Block#draws}. */
  public static Draws named(String name) {
    return new Draws(ByteBuffer.wrap(Sha256.of(name.getBytes(UTF_8))));
  }

  /** Sixty-four random bits. */
  public long nextLong() {
    return bits.next();
  }

  /** A number from 0 up to but not including 1, in steps of 2<sup>-53</sup>. */
  public double fraction() {
    return (nextLong() >>> 11) * 0x1p-53;
  }

  /** True with this probability. */
  public boolean chance(double probability) {
    return fraction() < probability;
  }

  /** The time to the next of some events that come at random, this far apart on average. */
  public double exponential(double mean) {
    return -mean * StrictMath.log(1 - fraction());
  }

  /** A normal draw with mean 0 and standard deviation 1, by Marsaglia's polar method. */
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

  /** One of 0 to {@code bound - 1}, each exactly as likely. */
  public int below(int bound) {
    if (bound < 1) {
      throw new IllegalArgumentException("a bound must be positive: " + bound);
    }
    return Digits.first(digits(bound), bound);
  }

  /**
   * A word that holds several exactly uniform draws, for {@link Digits} to take out.
   *
   * @param product the product of their bounds, best kept below {@link Digits#MAX_PRODUCT}
   */
  public long digits(long product) {
    while (true) {
      long word = nextLong() >>> 1;
      long leftover = (word * product) & Long.MAX_VALUE;
      // Refusing 2^63 mod product of the words leaves equally many for each outcome.
      if (leftover >= product || leftover >= Long.remainderUnsigned(Long.MIN_VALUE, product)) {
        return word;
      }
    }
  }

  /** Starts afresh as a stream of its own, from the trunk's next four words. */
  void branchFrom(Draws trunk) {
    bits.set(trunk.nextLong(), trunk.nextLong(), trunk.nextLong(), trunk.nextLong());
  }

  /** Goes on to give the same draws as the other stream will. */
  void moveTo(Draws other) {
    bits.moveTo(other.bits);
  }

  /** The generator, with a state that can be set without allocating. */
  private static final class Bits extends XoShiRo256PlusPlus {
    Bits(ByteBuffer state) {
      super(state.getLong(), state.getLong(), state.getLong(), state.getLong());
    }

    void moveTo(Bits other) {
      set(other.state0, other.state1, other.state2, other.state3);
    }

    void set(long first, long second, long third, long fourth) {
      state0 = first;
      state1 = second;
      state2 = third;
      state3 = fourth;
    }
  }
}
