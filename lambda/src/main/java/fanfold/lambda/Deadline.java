package fanfold.lambda;

import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;

/** Decides after each block whether the call has time to play another and still reply. */
final class Deadline implements BooleanSupplier {
  private static final int MILLIS_TO_REPLY = 500;

  private final IntSupplier millisLeft;
  private int leftBefore;
  private int longestBlock;

  Deadline(IntSupplier millisLeft) {
    this.millisLeft = millisLeft;
    leftBefore = millisLeft.getAsInt();
  }

  @Override
  public boolean getAsBoolean() {
    int left = millisLeft.getAsInt();
    longestBlock = Math.max(longestBlock, leftBefore - left);
    leftBefore = left;
    return left > MILLIS_TO_REPLY + longestBlock + longestBlock / 2;
  }
}
