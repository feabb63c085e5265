package fanfold.games.sushigo.circuit;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;

/** An operation, wired to the masks that it reads and the masks that it makes. */
final class Step {
  /** What a step does. */
  sealed interface Operation {}

  /** A gate, which does the same for every candidate. */
  record Fixed(Gate gate) implements Operation {}

  /** Keeps, in each game, the inputs that come first in the candidate's tiers. */
  record FirstRanked() implements Operation {}

  private static final AtomicLong WIRED = new AtomicLong();

  private final long serial = WIRED.getAndIncrement();
  private final Operation operation;
  private final Mask[] inputs;
  private final Mask[] outputs;
  private final boolean perCandidate;

  Step(Operation operation, Mask[] inputs, int outputCount) {
    this.operation = operation;
    this.inputs = inputs;
    perCandidate =
        operation instanceof FirstRanked || Arrays.stream(inputs).anyMatch(Mask::isPerCandidate);
    outputs = new Mask[outputCount];
    Arrays.setAll(outputs, _ -> new Mask(this));
  }

  /** Steps that were wired later have higher serials, so that is an order in which they can run. */
  long serial() {
    return serial;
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
}
