package fanfold.games.battleship.layouts;

import fanfold.games.battleship.Bits;
import fanfold.games.battleship.Positions;
import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * The positions that are still open to one ship. It is immutable, and holds only its shape's words
 * of a set of positions; the arrays that its methods take are whole sets.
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

  /** What one pass over the room costs. */
  public int words() {
    return words.length;
  }

  /** Whether the rooms belong to twins and hold the same positions. */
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

  /** Writes the positions that are also in the set, and says how many they are. */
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
   * For each listed position, adds to its tally how many of this room's positions in the set are in
   * conflict with it, and gives the sum.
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

  /** The positions with higher numbers than this one, which must be of the room's shape. */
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
