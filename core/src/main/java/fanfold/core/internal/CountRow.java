package fanfold.core.internal;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/**
 * An immutable row of a tally's counts. A batch fills few of a wide histogram's bins, so the row is
 * kept in chunks, and a chunk of zeros takes neither room nor time.
 */
public final class CountRow extends AbstractList<Long> implements RandomAccess {
  private static final int CHUNK = 64;
  private static final long[] ZEROS = {};

  // A chunk may be short, and then ends in zeros. Rows share chunks.
  private final long[][] chunks;
  private final int size;

  private CountRow(long[][] chunks, int size) {
    this.chunks = chunks;
    this.size = size;
  }

  public static CountRow of(long... counts) {
    Builder row = new Builder();
    for (int i = 0; i < counts.length; i++) {
      if (counts[i] != 0) {
        row.add(i, counts[i]);
      }
    }
    return row.build(counts.length);
  }

  public static CountRow of(List<Long> counts) {
    return counts instanceof CountRow row
        ? row
        : of(counts.stream().mapToLong(Long::longValue).toArray());
  }

  /** Adds the other row times the sign. The end of a shorter row counts as zero. */
  public CountRow plus(CountRow other, int sign) {
    long[][] sums = new long[Math.max(chunks.length, other.chunks.length)][];
    for (int i = 0; i < sums.length; i++) {
      long[] own = chunk(i);
      long[] added = other.chunk(i);
      sums[i] = added.length == 0 ? own : Arrays.copyOf(own, Math.max(own.length, added.length));
      for (int j = 0; j < added.length; j++) {
        sums[i][j] = Math.addExact(sums[i][j], sign * added[j]);
      }
    }
    return new CountRow(sums, Math.max(size, other.size));
  }

  @Override
  public Long get(int index) {
    return at(Objects.checkIndex(index, size));
  }

  @Override
  public int size() {
    return size;
  }

  /** How many zeros follow one another from this index on. */
  int zerosFrom(int start) {
    int end = start;
    while (end < size && at(end) == 0) {
      end += chunk(end / CHUNK).length == 0 ? CHUNK - end % CHUNK : 1;
    }
    return Math.min(end, size) - start;
  }

  private long at(int index) {
    long[] chunk = chunk(index / CHUNK);
    return index % CHUNK < chunk.length ? chunk[index % CHUNK] : 0;
  }

  private long[] chunk(int number) {
    return number < chunks.length ? chunks[number] : ZEROS;
  }

  /** The counts of a row that is being filled. It is not thread-safe. */
  public static final class Builder {
    private long[][] chunks = {};

    public void add(int index, long count) {
      int number = index / CHUNK;
      int place = index % CHUNK;
      if (number >= chunks.length || place >= chunks[number].length) {
        makeRoom(number, place);
      }
      chunks[number][place] += count;
    }

    public CountRow build(int size) {
      long[][] copies = chunks.clone();
      Arrays.setAll(copies, i -> chunks[i].length == 0 ? ZEROS : chunks[i].clone());
      return new CountRow(copies, size);
    }

    private void makeRoom(int number, int place) {
      int known = chunks.length;
      if (number >= known) {
        chunks = Arrays.copyOf(chunks, Math.max(number + 1, 2 * known));
        Arrays.fill(chunks, known, chunks.length, ZEROS);
      }
      chunks[number] = Arrays.copyOf(chunks[number], Math.min(CHUNK, 4 * (place + 1)));
    }
  }
}
