package fanfold.games.battleship.layouts;

import fanfold.games.battleship.Bits;
import fanfold.games.battleship.Positions;
import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * An immutable set of positions of one ship, usually its <em>domain</em>: the positions that it can
 * still take. It stores only the words of that ship's shape. The {@code long[]} arguments of its
 * methods are {@link Bits} sets over all positions.
 */
public final class PositionSet {
  private final int firstWord;
  private final long[] words;

  private PositionSet(int firstWord, long[] words) {
    this.firstWord = firstWord;
    this.words = words;
  }

  /** All positions of the ship. */
  public static PositionSet of(Positions positions, int ship) {
    long[] words = Bits.empty(positions.count(ship));
    Arrays.fill(words, -1L);
    words[words.length - 1] >>>= -positions.count(ship);
    return new PositionSet(positions.first(ship) / Long.SIZE, words);
  }

  public int size() {
    return Bits.count(words);
  }

  /** The number of words, which is the cost of one pass over the set. */
  public int words() {
    return words.length;
  }

  /** Whether both sets are for the same shape and hold the same positions. */
  public boolean sameAs(PositionSet other) {
    return firstWord == other.firstWord && Arrays.equals(words, other.words);
  }

  public int countIn(long[] set) {
    int count = 0;
    for (int word = 0; word < words.length; word++) {
      count += Long.bitCount(words[word] & set[firstWord + word]);
    }
    return count;
  }

  /**
   * Writes the positions that are also in {@code set} to {@code into}, and returns their number.
   */
  public int listIn(long[] set, int[] into) {
    int found = 0;
    for (int word = 0; word < words.length; word++) {
      for (long bits = words[word] & set[firstWord + word]; bits != 0; bits &= bits - 1) {
        into[found++] = Bits.lowest(firstWord + word, bits);
      }
    }
    return found;
  }

  /**
   * For each of the first {@code count} listed positions, counts the positions that conflict with
   * it and are both in this set and in {@code set}. Adds each count to {@code totals}, and returns
   * their sum.
   */
  public int countConflictsIn(
      long[] set, int[] listed, int count, long[][] conflictsOf, int[] totals) {
    int sum = 0;
    for (int word = 0; word < words.length; word++) {
      long bits = words[word] & set[firstWord + word];
      if (bits != 0) {
        for (int i = 0; i < count; i++) {
          int conflicts = Long.bitCount(bits & conflictsOf[listed[i]][firstWord + word]);
          totals[listed[i]] += conflicts;
          sum += conflicts;
        }
      }
    }
    return sum;
  }

  public int[] toArray() {
    int[] positions = Bits.toArray(words);
    for (int i = 0; i < positions.length; i++) {
      positions[i] += firstWord * Long.SIZE;
    }
    return positions;
  }

  /** The position that {@link #toArray} would have at this index. */
  public int get(int index) {
    int word = 0;
    int toSkip = index;
    while (toSkip >= Long.bitCount(words[word])) {
      toSkip -= Long.bitCount(words[word++]);
    }
    long bits = words[word];
    for (; toSkip > 0; toSkip--) {
      bits &= bits - 1;
    }
    return Bits.lowest(firstWord + word, bits);
  }

  public PositionSet within(long[] set) {
    long[] kept = new long[words.length];
    for (int word = 0; word < words.length; word++) {
      kept[word] = words[word] & set[firstWord + word];
    }
    return new PositionSet(firstWord, kept);
  }

  public PositionSet without(long[] set) {
    long[] kept = new long[words.length];
    for (int word = 0; word < words.length; word++) {
      kept[word] = words[word] & ~set[firstWord + word];
    }
    return new PositionSet(firstWord, kept);
  }

  /** The positions with higher numbers than this one, which must be of the same shape. */
  public PositionSet after(int position) {
    long[] kept = words.clone();
    int word = position / Long.SIZE - firstWord;
    Arrays.fill(kept, 0, word, 0);
    kept[word] &= -2L << position;
    return new PositionSet(firstWord, kept);
  }

  public PositionSet where(IntPredicate keep) {
    long[] kept = words.clone();
    for (int position : toArray()) {
      if (!keep.test(position)) {
        Bits.remove(kept, position - firstWord * Long.SIZE);
      }
    }
    return new PositionSet(firstWord, kept);
  }
}
