package fanfold.lambda;

import com.amazonaws.services.lambda.runtime.Context;
import fanfold.core.BadInput;
import fanfold.core.Simulation;
import fanfold.core.Tally;
import fanfold.core.internal.Batch;
import fanfold.core.internal.Catalog;
import fanfold.core.internal.EmbeddedJar;
import fanfold.core.internal.Host;
import fanfold.core.internal.Reply;
import fanfold.core.internal.Wire;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Answers batches in one execution environment. */
final class BatchRunner {
  private static final Duration WARM_UP_EACH = Duration.ofSeconds(2);

  private final Catalog catalog = EmbeddedJar.catalog();
  private final String build = catalog.build();

  // The first request's ID identifies this environment. An ID made in the constructor would be in
  // the snapshot, and so be the same in every environment.
  private final AtomicReference<@Nullable String> firstRequest = new AtomicReference<>();

  BatchRunner() {
    // Without a snapshot, every cold start would pay for the warm-up again.
    if ("snap-start".equals(System.getenv("AWS_LAMBDA_INITIALIZATION_TYPE"))) {
      catalog.simulations().forEach(this::warmUp);
    }
  }

  /**
   * Runs the batch, or as many of its blocks as the call has time for.
   *
   * @throws BadInput if the request is not a valid batch
   */
  String answer(byte[] request, Context context) {
    boolean cold = firstRequest.compareAndSet(null, context.getAwsRequestId());
    Host host =
        new Host(
            build,
            String.valueOf(firstRequest.get()),
            cold,
            !System.getProperty("java.vm.info", "").contains("emulated-client"),
            System.getProperty("os.arch", ""),
            context.getMemoryLimitInMB(),
            context.getRemainingTimeInMillis());
    Batch batch = Wire.read(request, Batch.class);
    long start = System.nanoTime();
    List<Tally> tallies = catalog.run(batch, new Deadline(context::getRemainingTimeInMillis));
    return Wire.write(
        new Reply(Wire.keyOf(batch), tallies, (System.nanoTime() - start) / 1000, host));
  }

  private void warmUp(Simulation simulation) {
    Batch example = Batch.of(simulation.name(), simulation.example(), 0, "warm-up", 100_000_000);
    Batch decoded = Wire.read(Wire.write(example).getBytes(StandardCharsets.UTF_8), Batch.class);
    long end = System.nanoTime() + WARM_UP_EACH.toNanos();
    try {
      Wire.write(catalog.run(decoded, () -> System.nanoTime() < end));
    } catch (RuntimeException e) {
      // A bad example must not keep the function from serving good batches.
      System.err.println("no warm-up for " + simulation.name() + ": " + e.getMessage());
    }
  }
}
