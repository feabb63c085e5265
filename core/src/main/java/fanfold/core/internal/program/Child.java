package fanfold.core.internal.program;

import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;

/**
 * One process of a program, which ends with all that it has started: at its time limit, or when
 * Java does.
 */
final class Child {
  /** How long its streams may stay open once it has been killed. */
  static final Duration TIME_TO_END = Duration.ofMillis(500);

  /** The exit statuses after SIGHUP, SIGINT and SIGTERM. */
  private static final Set<Integer> SIGNALLED = Set.of(129, 130, 143);

  private static final Set<Child> RUNNING = ConcurrentHashMap.newKeySet();
  private static final AtomicLong STARTS = new AtomicLong();
  private static final String OWN_PID = ProcessHandle.current().pid() + "-";
  private static final ExecutorService READERS =
      Executors.newCachedThreadPool(
          BasicThreadFactory.builder().namingPattern("program-output-%d").daemon(true).build());

  /**
   * Java takes the write lock as it exits, and keeps it. Then nothing starts, and no trial is
   * reported.
   */
  private static final ReadWriteLock EXIT = new ReentrantReadWriteLock();

  static {
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  EXIT.writeLock().lock();
                  RUNNING.forEach(Child::kill);
                }));
  }

  /**
   * How a process ended.
   *
   * @param exitStatus empty if it was stopped at its time limit
   */
  record Ending(OptionalInt exitStatus, double seconds) {}

  private final String mark = OWN_PID + STARTS.incrementAndGet();
  private final Process process;

  private Child(ProcessBuilder builder) throws IOException {
    builder.environment().put(Strays.VARIABLE, mark);
    process = builder.start();
  }

  static Ending run(ProcessBuilder builder, Duration timeout, Output out, Output err)
      throws IOException, InterruptedException {
    long start = System.nanoTime();
    Child child = start(builder);
    CountDownLatch streams = new CountDownLatch(2);
    OptionalInt exitStatus;
    try {
      child.process.getOutputStream().close();
      child.read(child.process.getInputStream(), out, streams);
      child.read(child.process.getErrorStream(), err, streams);
      exitStatus =
          child.process.waitFor(timeout.toNanos(), TimeUnit.NANOSECONDS)
              ? OptionalInt.of(child.process.exitValue())
              : OptionalInt.empty();
    } finally {
      child.kill();
      RUNNING.remove(child);
    }
    Ending ending =
        new Ending(exitStatus, TimeUnit.NANOSECONDS.toMicros(System.nanoTime() - start) / 1e6);
    streams.await(TIME_TO_END.toMillis(), TimeUnit.MILLISECONDS);
    if (SIGNALLED.contains(exitStatus.orElse(0))) {
      // Ctrl-C reaches the program a moment before Java begins to exit, and is no fault of the
      // trial.
      Thread.sleep(TIME_TO_END.toMillis());
    }
    EXIT.readLock().lockInterruptibly();
    EXIT.readLock().unlock();
    return ending;
  }

  private static Child start(ProcessBuilder builder) throws IOException, InterruptedException {
    EXIT.readLock().lockInterruptibly();
    try {
      Child child = new Child(builder);
      RUNNING.add(child);
      return child;
    } finally {
      EXIT.readLock().unlock();
    }
  }

  private void read(InputStream stream, Output output, CountDownLatch ended) {
    READERS.execute(
        () -> {
          try (stream) {
            output.read(stream);
            if (output.isTooLong()) {
              kill();
            }
          } catch (IOException closed) {
            // What has been read still counts.
          } finally {
            ended.countDown();
          }
        });
  }

  private void kill() {
    if (process.isAlive()) {
      List<ProcessHandle> descendants = process.descendants().toList();
      // Unlike the process's own method, this leaves its streams open to be read to their end.
      process.toHandle().destroyForcibly();
      descendants.forEach(ProcessHandle::destroyForcibly);
    }
    Strays.kill(process.pid(), mark);
  }
}
