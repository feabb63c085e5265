package fanfold.lambda;

import static java.nio.charset.StandardCharsets.UTF_8;

import fanfold.core.Simulation;
import fanfold.core.internal.Batch;
import fanfold.core.internal.TimeLimits;
import fanfold.core.internal.Wire;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/** Has the JIT compile the whole path of a call, before the snapshot is taken. */
final class WarmUp {
  private static final Duration TIME_FOR_EACH = Duration.ofSeconds(2);
  // Lambda gives the start of a SnapStart function 130 s.
  private static final Duration TIME_FOR_ALL = Duration.ofSeconds(40);
  private static final TimeLimits SHORT_CALL = new TimeLimits(5, 10_000);

  // A time limit cannot end a block, and some simulations' blocks take seconds.
  private static final long TRIALS = 16_384;

  private WarmUp() {}

  /** Makes many short calls of each simulation's example. It never throws. */
  static void of(List<Simulation> simulations, Consumer<byte[]> call) {
    // The offline endpoints take no snapshot. They ask for one call of each, to show its faults.
    long nanos =
        System.getenv("FANFOLD_WARM_UP_ONCE") != null
            ? 0
            : Math.min(TIME_FOR_EACH.toNanos(), TIME_FOR_ALL.toNanos() / simulations.size());
    simulations.forEach(simulation -> repeat(simulation, call, System.nanoTime() + nanos));
  }

  private static void repeat(Simulation simulation, Consumer<byte[]> call, long end) {
    try {
      Batch example = Batch.of(simulation.name(), simulation.example(), 0, "warm-up", TRIALS);
      byte[] request = Wire.withLimits(Wire.write(example), SHORT_CALL).getBytes(UTF_8);
      do {
        call.accept(request);
      } while (System.nanoTime() - end < 0);
    } catch (RuntimeException | Error e) {
      // A bad example must not keep the function from serving good batches.
      System.err.println("no warm-up for " + simulation.name() + ": " + e);
    }
  }
}
