package fanfold.loopback;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Deque;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Runs the template's jar, handler and JVM options in a few processes. Calls wait for a free
 * process, so that hundreds can be in flight on one machine.
 */
public final class SandboxPool implements Function {
  private static final int SECONDS_IN_QUEUE = 10;

  private static final String INITIALIZATION = "AWS_LAMBDA_INITIALIZATION_TYPE";

  private final AtomicBoolean deployed = new AtomicBoolean();
  private final Bucket bucket = new Bucket();
  private final Template template;
  private final Semaphore free;
  private final Deque<Sandbox> idle = new ConcurrentLinkedDeque<>();
  private final Set<Sandbox> all = ConcurrentHashMap.newKeySet();

  public SandboxPool(Template template, int processes) {
    this.template = template;
    free = new Semaphore(processes, true);
  }

  @Override
  public Template template() {
    return template;
  }

  @Override
  public Bucket bucket() {
    return bucket;
  }

  @Override
  public Optional<Invocation> invoke(String payload) throws InterruptedException {
    if (!free.tryAcquire(SECONDS_IN_QUEUE, TimeUnit.SECONDS)) {
      return Optional.empty();
    }
    try {
      Sandbox sandbox = take();
      Invocation invocation = sandbox.invoke(payload);
      idle.push(sandbox);
      return Optional.of(invocation);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      free.release();
    }
  }

  @Override
  public void close() {
    all.forEach(Sandbox::close);
  }

  private Sandbox take() throws IOException {
    for (Sandbox warm = idle.poll(); warm != null; warm = idle.poll()) {
      if (warm.isAlive()) {
        return warm;
      }
      warm.close();
      all.remove(warm);
    }
    // Lambda warms a SnapStart function up once, when it is deployed. Here the first process does.
    boolean warmsUp =
        template.snapStart()
            && !deployed.getAndSet(true)
            && !template.environment().containsKey(INITIALIZATION);
    Sandbox cold =
        new Sandbox(
            warmsUp
                ? template
                    .withVariable(INITIALIZATION, "snap-start")
                    .withVariable("FANFOLD_WARM_UP_ONCE", "true")
                : template,
            bucket);
    all.add(cold);
    return cold;
  }
}
