package fanfold.games.sushigo.luck;

import fanfold.core.Draws;
import fanfold.games.sushigo.circuit.Planes;
import java.util.Arrays;

/** One exactly uniform draw below a bound for each game of a block, held as planes. */
public final class Lots {
  private final int bound;
  private final long[][] digits;

  public Lots(int bound) {
    this.bound = bound;
    digits = new long[Integer.SIZE - Integer.numberOfLeadingZeros(bound - 1)][Planes.WORDS];
  }

  /** Gives every game random digits, again and again until they are below the bound. */
  public void draw(Draws draws) {
    Arrays.stream(digits).forEach(plane -> Arrays.fill(plane, 0));
    int max = bound - 1;
    for (int word = 0; word < Planes.WORDS; word++) {
      long waiting = -1;
      while (waiting != 0) {
        long tooLarge = 0;
        for (int bit = 0; bit < digits.length; bit++) {
          long digit = digits[bit][word] ^= draws.nextLong() & waiting;
          tooLarge = (max >> bit & 1) == 0 ? tooLarge | digit : tooLarge & digit;
        }
        waiting = tooLarge;
      }
    }
  }

  public int of(int game) {
    return Planes.valueOf(game, digits);
  }

  public int bound() {
    return bound;
  }

  /** The binary digits, lowest first, which each {@link #draw} overwrites. */
  public long[][] digits() {
    return digits;
  }
}
