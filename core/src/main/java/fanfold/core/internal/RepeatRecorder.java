package fanfold.core.internal;

import fanfold.core.Tally;
import java.util.Arrays;

/**
 * Finds the values that a number takes again and again, such as a cap, which a sketch's bins would
 * blur. It counts the least and the greatest value exactly. It finds those between when they come
 * twice in one block, since a block is the same however a run is cut into batches.
 */
public final class RepeatRecorder {
  private static final int MOST_REPEATED_VALUES = 256;
  private static final int SLOTS = 256;

  private final SketchRecorder repeats = new SketchRecorder(MOST_REPEATED_VALUES);
  private final double[] seenInBlock = new double[SLOTS];
  private double least = Double.POSITIVE_INFINITY;
  private double greatest = Double.NEGATIVE_INFINITY;
  private long timesLeast;
  private long timesGreatest;

  public RepeatRecorder() {
    endBlock();
  }

  /** The name of the row that holds a sketch of a number's repeats. */
  public static String repeatsOf(String number) {
    return QuantileSketch.rowOf(number + ".repeats");
  }

  /** The name of the row that holds a sketch of only its least and greatest value. */
  public static String endsOf(String number) {
    return QuantileSketch.rowOf(number + ".ends");
  }

  public void add(double value) {
    int slot = SketchRecorder.hash(QuantileSketch.keyOf(value), SLOTS);
    if (seenInBlock[slot] == value) {
      repeats.add(value);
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
    return tally
        .withCounts(repeatsOf(number), repeats.sketch().row())
        .withCounts(endsOf(number), QuantileSketch.ofEnd(least, timesLeast).row())
        .withCounts(
            endsOf(number),
            QuantileSketch.ofEnd(greatest, least < greatest ? timesGreatest : 0).row());
  }
}
