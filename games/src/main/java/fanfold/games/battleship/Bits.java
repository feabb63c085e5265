package fanfold.games.battleship;

/**
 * Bit sets of cells or positions, kept as plain {@code long} arrays so that hot loops can read the
 * words directly.
 */
public final class Bits {
  private Bits() {}

  /** An empty set that can hold 0 to {@code size - 1}. */
  public static long[] empty(int size) {
    return new long[Math.ceilDiv(size, Long.SIZE)];
  }

  public static long[] of(int size, int... members) {
    long[] set = empty(size);
    for (int member : members) {
      add(set, member);
    }
    return set;
  }

  public static boolean has(long[] set, int member) {
    return (set[member >>> 6] >>> member & 1) != 0;
  }

  public static void add(long[] set, int member) {
    set[member >>> 6] |= 1L << member;
  }

  public static void remove(long[] set, int member) {
    set[member >>> 6] &= ~(1L << member);
  }

  public static void addAll(long[] set, long[] others) {
    for (int word = 0; word < set.length; word++) {
      set[word] |= others[word];
    }
  }

  public static void removeAll(long[] set, long[] others) {
    for (int word = 0; word < set.length; word++) {
      set[word] &= ~others[word];
    }
  }

  public static void retainAll(long[] set, long[] others) {
    for (int word = 0; word < set.length; word++) {
      set[word] &= others[word];
    }
  }

  public static long[] union(long[] set, long[] others) {
    long[] both = set.clone();
    addAll(both, others);
    return both;
  }

  public static long[] minus(long[] set, long[] others) {
    long[] rest = set.clone();
    removeAll(rest, others);
    return rest;
  }

  /** Whether the sets have a member in common. */
  public static boolean intersects(long[] set, long[] others) {
    long common = 0;
    for (int word = 0; word < set.length; word++) {
      common |= set[word] & others[word];
    }
    return common != 0;
  }

  public static boolean containsAll(long[] set, long[] others) {
    long missing = 0;
    for (int word = 0; word < set.length; word++) {
      missing |= others[word] & ~set[word];
    }
    return missing == 0;
  }

  public static boolean isEmpty(long[] set) {
    return !intersects(set, set);
  }

  public static int count(long[] set) {
    return countCommon(set, set);
  }

  public static int countCommon(long[] set, long[] others) {
    int count = 0;
    for (int word = 0; word < set.length; word++) {
      count += Long.bitCount(set[word] & others[word]);
    }
    return count;
  }

  /** The lowest member in {@code bits}, which is the word at index {@code word} of a set. */
  public static int lowest(int word, long bits) {
    return word * Long.SIZE + Long.numberOfTrailingZeros(bits);
  }

  /** The members in rising order. */
  public static int[] toArray(long[] set) {
    int[] members = new int[count(set)];
    int found = 0;
    for (int word = 0; word < set.length; word++) {
      for (long bits = set[word]; bits != 0; bits &= bits - 1) {
        members[found++] = lowest(word, bits);
      }
    }
    return members;
  }
}
