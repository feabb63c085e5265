package fanfold.games.sushigo.circuit;

import static fanfold.games.sushigo.circuit.Planes.WORDS;

/**
 * A bitwise operation on whole planes. Its operands are the inputs followed by the outputs, and an
 * output may be the same array as an input.
 *
 * <p>One wide gate is faster than several narrow ones, because it needs fewer stores and loop
 * setups. But HotSpot's C2 compiler vectorises only small loop bodies, so a gate must use no more
 * than about ten arrays.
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
  /** Outputs {@code a & b} and {@code a & ~b}. */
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
  /** Whether the first input is set, or any of four masks holds where its digit is clear. */
  ANY_CLEAR(1) {
    @Override
    void run(long[][] planes) {
      long[] soFar = planes[0], a = planes[1], b = planes[2], c = planes[3], d = planes[4];
      long[] ofA = planes[5], ofB = planes[6], ofC = planes[7], ofD = planes[8], out = planes[9];
      for (int i = 0; i < WORDS; i++) {
        out[i] =
            soFar[i] | (a[i] & ~ofA[i]) | (b[i] & ~ofB[i]) | (c[i] & ~ofC[i]) | (d[i] & ~ofD[i]);
      }
    }
  },

  /** Where the first input is set, clears each of two masks whose digit is set. */
  DROP_SET(2) {
    @Override
    void run(long[][] planes) {
      long[] where = planes[0], a = planes[1], b = planes[2], ofA = planes[3], ofB = planes[4];
      long[] newA = planes[5], newB = planes[6];
      for (int i = 0; i < WORDS; i++) {
        long drop = where[i], x = a[i] & ~(drop & ofA[i]), y = b[i] & ~(drop & ofB[i]);
        newA[i] = x;
        newB[i] = y;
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
  /** The digit of a + b + c, where the carry cannot matter. */
  ODD(1) {
    @Override
    void run(long[][] planes) {
      long[] a = planes[0], b = planes[1], c = planes[2], digit = planes[3];
      for (int i = 0; i < WORDS; i++) {
        digit[i] = a[i] ^ b[i] ^ c[i];
      }
    }
  },
  /** The digit and the two carries of a + b + c + d + e. */
  ADD_FIVE(3) {
    @Override
    void run(long[][] planes) {
      long[] a = planes[0], b = planes[1], c = planes[2], d = planes[3], e = planes[4];
      long[] digit = planes[5], firstCarry = planes[6], secondCarry = planes[7];
      for (int i = 0; i < WORDS; i++) {
        long x = a[i], z = c[i], differ = x ^ b[i], soFar = differ ^ z;
        long last = e[i], differAgain = soFar ^ d[i];
        digit[i] = differAgain ^ last;
        firstCarry[i] = choose(differ, z, x);
        secondCarry[i] = choose(differAgain, last, soFar);
      }
    }
  },
  /** Subtracts one three-digit number from another. Outputs three digits and the borrow. */
  SUBTRACT_DIGITS(4) {
    @Override
    void run(long[][] planes) {
      long[] ones = planes[0], twos = planes[1], fours = planes[2];
      long[] lessOnes = planes[3], lessTwos = planes[4], lessFours = planes[5];
      long[] newOnes = planes[6], newTwos = planes[7], newFours = planes[8], borrow = planes[9];
      for (int i = 0; i < WORDS; i++) {
        long x = lessOnes[i], y = lessTwos[i], z = lessFours[i];
        long one = ones[i] ^ x, fromTwos = one & x;
        long two = twos[i] ^ y, fromFours = choose(two, y, fromTwos);
        long four = fours[i] ^ z;
        newOnes[i] = one;
        newTwos[i] = two ^ fromTwos;
        newFours[i] = four ^ fromFours;
        borrow[i] = choose(four, z, fromFours);
      }
    }
  },
  /** Whether a three-digit number is greater than a one-digit number. */
  EXCEEDS_DIGIT(1) {
    @Override
    void run(long[][] planes) {
      long[] ones = planes[0], twos = planes[1], fours = planes[2], digit = planes[3];
      long[] out = planes[4];
      for (int i = 0; i < WORDS; i++) {
        out[i] = (ones[i] & ~digit[i]) | twos[i] | fours[i];
      }
    }
  },
  /** Subtracts a one-digit number from a three-digit number. */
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
  },
  /** Subtracts two one-digit numbers from a three-digit number. */
  DECREMENT_TWICE(3) {
    @Override
    void run(long[][] planes) {
      long[] ones = planes[0], twos = planes[1], fours = planes[2], a = planes[3], b = planes[4];
      long[] newOnes = planes[5], newTwos = planes[6], newFours = planes[7];
      for (int i = 0; i < WORDS; i++) {
        long x = a[i], y = b[i], between = ones[i] ^ x, one = between ^ y;
        long fromTwos = (x & between) | (y & one), two = twos[i] ^ fromTwos;
        long four = fours[i] ^ (fromTwos & two);
        newOnes[i] = one;
        newTwos[i] = two;
        newFours[i] = four;
      }
    }
  },
  /** Adds one bit to a three-digit number and subtracts another. At most one of them is set. */
  UP_OR_DOWN(3) {
    @Override
    void run(long[][] planes) {
      long[] ones = planes[0], twos = planes[1], fours = planes[2], up = planes[3];
      long[] down = planes[4], newOnes = planes[5], newTwos = planes[6], newFours = planes[7];
      for (int i = 0; i < WORDS; i++) {
        long one = ones[i], two = twos[i], falls = down[i], flipOne = up[i] | falls;
        long flipTwo = flipOne & (one ^ falls), four = fours[i] ^ (flipTwo & (two ^ falls));
        newOnes[i] = one ^ flipOne;
        newTwos[i] = two ^ flipTwo;
        newFours[i] = four;
      }
    }
  };

  private final int outputs;

  Gate(int outputs) {
    this.outputs = outputs;
  }

  abstract void run(long[][] planes);

  /** Adds this gate to the circuit with the given inputs, and returns its outputs. */
  Mask[] of(Mask... inputs) {
    return new GateNode(new GateNode.Fixed(this), inputs, outputs).outputs();
  }

  private static long choose(long where, long there, long elsewhere) {
    return elsewhere ^ ((there ^ elsewhere) & where);
  }
}
