package fanfold.games.sushigo.circuit;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** A node of the circuit's graph: an operation with its input and output masks. */
final class GateNode {
  /** What a node computes. */
  sealed interface Operation {}

  /** A gate, which does the same for every candidate. */
  record Fixed(Gate gate) implements Operation {}

  /** Keeps, in each game, the inputs that come first in the candidate's tiers. */
  record FirstRanked() implements Operation {}

  private static final AtomicLong NEXT_SERIAL = new AtomicLong();

  private final long serial = NEXT_SERIAL.getAndIncrement();
  private final Operation operation;
  private final Mask[] inputs;
  private final Mask[] outputs;
  private final boolean perCandidate;

  GateNode(Operation operation, Mask[] inputs, int outputCount) {
    this.operation = operation;
    this.inputs = inputs;
    perCandidate =
        operation instanceof FirstRanked || Arrays.stream(inputs).anyMatch(Mask::isPerCandidate);
    outputs = new Mask[outputCount];
    Arrays.setAll(outputs, output -> new Mask(this, Long.hashCode(serial) * 3 + output));
  }

  /** A sort key that puts shared nodes first, and every node after those that it reads from. */
  long runOrder() {
    return perCandidate ? serial : Long.MIN_VALUE + serial;
  }

  Operation operation() {
    return operation;
  }

  Mask[] inputs() {
    return inputs;
  }

  Mask[] outputs() {
    return outputs;
  }

  boolean isPerCandidate() {
    return perCandidate;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  // Identity hash codes are slow to create, and would take much of the time of wiring.
  @Override
  public int hashCode() {
    return Long.hashCode(serial);
  }
}
