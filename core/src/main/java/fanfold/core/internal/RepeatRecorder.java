package fanfold.core.internal;

import fanfold.core.Tally;
import java.util.Arrays;
import java.util.List;

/**
 * Finds the values that a number takes again and again, such as a cap, which a sketch's bins would
 * blur. It counts the least and the greatest value exactly. It finds those between when they come
 * twice in one block, since a block is the same however a run is cut into batches.
 */
public final class RepeatRecorder {
  /**
   * For each of these, a sketch counts the values that came again so often in a block. Values on a
   * grid, such as cents, repeat by chance and blur the first sketches, but not the last.
   */
  public static final List<Integer> LEVELS = List.of(1, 2, 4, 8);

  private static final int MOST_REPEATED_VALUES = 256;
  private static final int SLOTS = 256;

  private final List<SketchRecorder> repeats =
      LEVELS.stream().map(level -> new SketchRecorder(MOST_REPEATED_VALUES)).toList();
  private final int[] timesAgain = new int[SLOTS];
  private final double[] seenInBlock = new double[SLOTS];
  private double least = Double.POSITIVE_INFINITY;
  private double greatest = Double.NEGATIVE_INFINITY;
  private long timesLeast;
  private long timesGreatest;

  public RepeatRecorder() {
    endBlock();
  }

  /** The name of the row that holds a sketch of a number's repeats. */
  public static String repeatsOf(String number, int level) {
    return QuantileSketch.rowOf(number + ".repeats" + level);
  }

  /** The name of the row that holds a sketch of only its least and greatest value. */
  public static String endsOf(String number) {
    return QuantileSketch.rowOf(number + ".ends");
  }

  public void add(double value) {
    int slot = SketchRecorder.hash(QuantileSketch.keyOf(value), SLOTS);
    timesAgain[slot] = seenInBlock[slot] == value ? timesAgain[slot] + 1 : 0;
    for (int i = 0; i < LEVELS.size() && timesAgain[slot] >= LEVELS.get(i); i++) {
      repeats.get(i).add(value);
    }
    seenInBlock[slot] = value;
    if (value <= least) {
      timesLeast = value == least ? timesLeast + 1 : 1;
      least = value;
    }
    if (value >= greatest) {
      timesGreatest = value == greatest ? timesGreatest + 1 : 1;
      greatest = value;
    }
  }

  public void endBlock() {
    Arrays.fill(seenInBlock, Double.NaN);
  }

  public Tally addTo(Tally tally, String number) {
    Tally all = tally;
    for (int i = 0; i < LEVELS.size(); i++) {
      all = all.withCounts(repeatsOf(number, LEVELS.get(i)), repeats.get(i).sketch().row());
    }
    return all.withCounts(endsOf(number), QuantileSketch.ofEnd(least, timesLeast).row())
        .withCounts(
            endsOf(number),
            QuantileSketch.ofEnd(greatest, least < greatest ? timesGreatest : 0).row());
  }
}
