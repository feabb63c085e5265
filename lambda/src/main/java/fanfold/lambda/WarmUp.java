package fanfold.lambda;

import static java.nio.charset.StandardCharsets.UTF_8;

import fanfold.core.BadInput;
import fanfold.core.Simulation;
import fanfold.core.internal.Batch;
import fanfold.core.internal.TimeLimits;
import fanfold.core.internal.Wire;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Has the JIT compile the whole path of a call, before the snapshot is taken. */
final class WarmUp {
  private static final Duration TIME_FOR_EACH = Duration.ofSeconds(2);
  // Lambda allows a SnapStart function 130 s to initialise.
  private static final Duration TIME_FOR_ALL = Duration.ofSeconds(50);
  // The long limit lets a slow trial end. Otherwise the snapshot would capture it still running.
  private static final TimeLimits SHORT_CALL = new TimeLimits(5, 70_000);
  private static final TimeLimits ONLY_CALL = new TimeLimits(5, 1_000);
  // The trials are limited too, since a time limit cannot end a block, and some take seconds.
  private static final long TRIALS = 16_384;
  private static final int CANDIDATES = 4;

  private WarmUp() {}

  /** Makes many short calls of each simulation's warm-ups. It never throws. */
  static void of(List<Simulation> simulations, Consumer<byte[]> call) {
    // The offline endpoints take no snapshot. They ask for one call of each, to show its faults.
    boolean once = System.getenv("FANFOLD_WARM_UP_ONCE") != null;
    Map<Simulation, List<Batch>> all = new LinkedHashMap<>();
    simulations.forEach(
        simulation -> attempt(simulation, () -> all.put(simulation, batchesOf(simulation))));
    long shares = all.values().stream().mapToLong(List::size).sum();
    long nanosEach =
        Math.min(TIME_FOR_EACH.toNanos(), TIME_FOR_ALL.toNanos() / Math.max(1, shares));
    all.forEach(
        (simulation, batches) ->
            attempt(
                simulation,
                once
                    ? () ->
                        batches.stream()
                            .limit(1)
                            .forEach(first -> call.accept(requestOf(first, ONLY_CALL)))
                    : () -> takeTurns(batches, nanosEach * batches.size(), call)));
  }

  /** Each warm-up alone, as in an evaluation, and then paired, as in a comparison or a search. */
  static List<Batch> batchesOf(Simulation simulation) {
    List<Batch> alone =
        simulation.warmUps().stream()
            .map(parameters -> Batch.of(simulation.name(), parameters, 0, "warm-up", TRIALS))
            .toList();
    Stream<Batch> paired =
        alone.stream()
            .map(batch -> batch.withCandidates(Collections.nCopies(CANDIDATES, Map.of()), true))
            .filter(batch -> canPair(simulation, batch));
    return Stream.concat(alone.stream(), paired).toList();
  }

  private static boolean canPair(Simulation simulation, Batch batch) {
    try {
      simulation.prepare(batch.settings(simulation), true);
      return true;
    } catch (BadInput _) {
      return false;
    }
  }

  /**
   * The batches take turns. Otherwise the JIT would specialise on one, and deoptimise at the next.
   */
  private static void takeTurns(List<Batch> batches, long nanos, Consumer<byte[]> call) {
    List<byte[]> requests = batches.stream().map(batch -> requestOf(batch, SHORT_CALL)).toList();
    long end = System.nanoTime() + nanos;
    for (int turn = 0; System.nanoTime() - end < 0; turn++) {
      call.accept(requests.get(turn % requests.size()));
    }
  }

  private static byte[] requestOf(Batch batch, TimeLimits limits) {
    return Wire.withLimits(Wire.write(batch), limits).getBytes(UTF_8);
  }

  /** A bad example must not keep the function from serving good batches. */
  private static void attempt(Simulation simulation, Runnable warmUp) {
    try {
      warmUp.run();
    } catch (RuntimeException | Error e) {
      System.err.println("no warm-up for " + simulation.name() + ": " + e);
    }
  }
}
