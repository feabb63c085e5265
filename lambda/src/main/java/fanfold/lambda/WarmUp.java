package fanfold.lambda;

import static java.nio.charset.StandardCharsets.UTF_8;

import fanfold.core.Simulation;
import fanfold.core.internal.Batch;
import fanfold.core.internal.TimeLimits;
import fanfold.core.internal.Wire;
import java.time.Duration;
import java.util.function.Consumer;

/** Has the JIT compile the whole path of a call, before the snapshot is taken. */
final class WarmUp {
  private static final Duration TIME_FOR_EACH = Duration.ofSeconds(2);
  private static final TimeLimits SHORT_CALL = new TimeLimits(5, 10_000);

  private WarmUp() {}

  /** Makes many short calls of the simulation's example. It never throws. */
  static void of(Simulation simulation, Consumer<byte[]> call) {
    long end = System.nanoTime() + TIME_FOR_EACH.toNanos();
    try {
      Batch example = Batch.of(simulation.name(), simulation.example(), 0, "warm-up", 100_000_000);
      byte[] request = Wire.withLimits(Wire.write(example), SHORT_CALL).getBytes(UTF_8);
      while (System.nanoTime() - end < 0) {
        call.accept(request);
      }
    } catch (RuntimeException | LinkageError | AssertionError | VirtualMachineError e) {
      // A bad example must not keep the function from serving good batches.
      System.err.println("no warm-up for " + simulation.name() + ": " + e);
    }
  }
}
