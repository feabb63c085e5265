package fanfold.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElseGet;

import fanfold.core.internal.Batch;
import fanfold.core.internal.Catalog;
import fanfold.core.internal.Host;
import fanfold.core.internal.Reply;
import fanfold.core.internal.Request;
import fanfold.core.internal.Wire;
import fanfold.loopback.Function;
import fanfold.loopback.Template;
import java.time.Duration;
import java.util.Deque;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Semaphore;

/**
 * A model of Lambda, in which each call has a processor of its own. A call sleeps for the round
 * trip, the set-up and the time that its blocks took in a recorded run.
 */
final class ModelledLambda implements Function {
  private static final Duration ONE_WAY = Duration.ofMillis(20);
  private static final Duration SET_UP = Duration.ofMillis(3);

  private final Catalog catalog = Catalog.installed();
  private final Deque<String> idleEnvironments = new ConcurrentLinkedDeque<>();
  private final RecordedRun run;
  private final Duration coldStart;
  private final Semaphore quota;

  ModelledLambda(RecordedRun run, Duration coldStart, int quota) {
    this.run = run;
    this.coldStart = coldStart;
    this.quota = new Semaphore(quota);
  }

  @Override
  public Template template() {
    return run.template();
  }

  @Override
  public Optional<Invocation> invoke(String payload) throws InterruptedException {
    long arrival = System.nanoTime() + ONE_WAY.toNanos();
    if (!quota.tryAcquire()) {
      Thread.sleep(ONE_WAY.multipliedBy(2));
      return Optional.empty();
    }
    String warm = idleEnvironments.poll();
    String environment = requireNonNullElseGet(warm, () -> UUID.randomUUID().toString());
    Request request = Wire.readRequest(payload.getBytes(UTF_8));
    Batch batch = request.batch();
    long trials = trialsInTime(request);
    Duration work = Duration.ofNanos((long) (1e9 * trials * run.secondsPerTrial(batch)));
    Duration billed = work.plus(SET_UP).plus(warm == null ? coldStart : Duration.ZERO);
    Host real = run.host();
    Host host =
        new Host(
            real.build(),
            environment,
            warm == null,
            true,
            real.architecture(),
            real.memoryMb(),
            real.millisLeft());
    String reply =
        Wire.write(
            new Reply(
                Wire.keyOf(batch), run.talliesOf(batch, trials), work.toNanos() / 1000, host));

    Thread.sleep(Duration.ofNanos(arrival - System.nanoTime()).plus(billed));
    idleEnvironments.push(environment);
    quota.release();
    Thread.sleep(ONE_WAY);
    return Optional.of(new Invocation(reply, false, billed));
  }

  @Override
  public void close() {}

  private long trialsInTime(Request request) {
    Batch batch = request.batch();
    double fitting = request.limits().stopAfterMillis() / 1e3 / run.secondsPerTrial(batch);
    if (fitting >= batch.trials()) {
      return batch.trials();
    }
    int blockSize = catalog.blockSize(batch);
    return Math.min(batch.trials(), (long) Math.ceil(fitting / blockSize) * blockSize);
  }
}
