package fanfold.games.sushigo.circuit;

import static fanfold.games.sushigo.circuit.Planes.WORDS;

/**
 * One loop over a few planes, inputs first. An output may be the same array as an input.
 *
 * <p>C2 vectorises only small loop bodies, so a gate must stay at about ten arrays or fewer.
 */
enum Gate {
  AND(1) {
    @Override
    void run(long[][] planes) {
      long[] a = planes[0], b = planes[1], out = planes[2];
      for (int i = 0; i < WORDS; i++) {
        out[i] = a[i] & b[i];
      }
    }
  },
  AND_NOT(1) {
    @Override
    void run(long[][] planes) {
      long[] a = planes[0], b = planes[1], out = planes[2];
      for (int i = 0; i < WORDS; i++) {
        out[i] = a[i] & ~b[i];
      }
    }
  },
  OR(1) {
    @Override
    void run(long[][] planes) {
      long[] a = planes[0], b = planes[1], out = planes[2];
      for (int i = 0; i < WORDS; i++) {
        out[i] = a[i] | b[i];
      }
    }
  },
  OR_OF_THREE(1) {
    @Override
    void run(long[][] planes) {
      long[] a = planes[0], b = planes[1], c = planes[2], out = planes[3];
      for (int i = 0; i < WORDS; i++) {
        out[i] = a[i] | b[i] | c[i];
      }
    }
  },
  /** The second input where the first is set, and the third elsewhere. */
  CHOOSE(1) {
    @Override
    void run(long[][] planes) {
      long[] where = planes[0], a = planes[1], b = planes[2], out = planes[3];
      for (int i = 0; i < WORDS; i++) {
        out[i] = choose(where[i], a[i], b[i]);
      }
    }
  },
  /** Splits the first input: where the second is set, and where it is not. */
  SPLIT(2) {
    @Override
    void run(long[][] planes) {
      long[] a = planes[0], b = planes[1], inside = planes[2], outside = planes[3];
      for (int i = 0; i < WORDS; i++) {
        long x = a[i], both = x & b[i];
        inside[i] = both;
        outside[i] = x ^ both;
      }
    }
  },
  /** The digit and the carry of a + b. */
  ADD(2) {
    @Override
    void run(long[][] planes) {
      long[] a = planes[0], b = planes[1], digit = planes[2], carry = planes[3];
      for (int i = 0; i < WORDS; i++) {
        long x = a[i], y = b[i];
        digit[i] = x ^ y;
        carry[i] = x & y;
      }
    }
  },
  /** The digit and the carry of a + b + c. */
  ADD_THREE(2) {
    @Override
    void run(long[][] planes) {
      long[] a = planes[0], b = planes[1], c = planes[2], digit = planes[3], carry = planes[4];
      for (int i = 0; i < WORDS; i++) {
        long x = a[i], z = c[i], differ = x ^ b[i];
        digit[i] = differ ^ z;
        carry[i] = choose(differ, z, x);
      }
    }
  },
  /** The digit and the borrow of a - b. */
  SUBTRACT(2) {
    @Override
    void run(long[][] planes) {
      long[] a = planes[0], b = planes[1], digit = planes[2], borrow = planes[3];
      for (int i = 0; i < WORDS; i++) {
        long y = b[i], differ = a[i] ^ y;
        digit[i] = differ;
        borrow[i] = differ & y;
      }
    }
  },
  /** The digit and the borrow of a - b - c. */
  SUBTRACT_TWO(2) {
    @Override
    void run(long[][] planes) {
      long[] a = planes[0], b = planes[1], c = planes[2], digit = planes[3], borrow = planes[4];
      for (int i = 0; i < WORDS; i++) {
        long y = b[i], z = c[i], differ = a[i] ^ y;
        digit[i] = differ ^ z;
        borrow[i] = choose(differ, y, z);
      }
    }
  },
  /** A three-digit number less one digit. Hands shrink this way, which makes it the busiest sum. */
  DECREMENT(3) {
    @Override
    void run(long[][] planes) {
      long[] ones = planes[0], twos = planes[1], fours = planes[2], less = planes[3];
      long[] newOnes = planes[4], newTwos = planes[5], newFours = planes[6];
      for (int i = 0; i < WORDS; i++) {
        long fromOnes = less[i], one = ones[i] ^ fromOnes;
        long fromTwos = fromOnes & one, two = twos[i] ^ fromTwos;
        long four = fours[i] ^ (fromTwos & two);
        newOnes[i] = one;
        newTwos[i] = two;
        newFours[i] = four;
      }
    }
  };

  private final int outputs;

  Gate(int outputs) {
    this.outputs = outputs;
  }

  abstract void run(long[][] planes);

  /** Wires the gate to its inputs. */
  Mask[] of(Mask... inputs) {
    return new Step(new Step.Fixed(this), inputs, outputs).outputs();
  }

  private static long choose(long where, long there, long elsewhere) {
    return elsewhere ^ ((there ^ elsewhere) & where);
  }
}
