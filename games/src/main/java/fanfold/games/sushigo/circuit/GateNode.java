package fanfold.games.sushigo.circuit;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** An operation, wired to the masks that it reads and the masks that it makes. */
final class GateNode {
  /** What a step does. */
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

  /** An order in which steps can run: the shared ones first, and each after its inputs. */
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

  // Identity hashes are slow to make, and wiring would spend much of its time on them.
  @Override
  public int hashCode() {
    return Long.hashCode(serial);
  }
}
