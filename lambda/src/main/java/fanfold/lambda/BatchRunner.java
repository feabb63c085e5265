package fanfold.lambda;

import com.amazonaws.services.lambda.runtime.Context;
import fanfold.core.BadInput;
import fanfold.core.Tally;
import fanfold.core.internal.BlockTimer;
import fanfold.core.internal.ExitGuard;
import fanfold.core.internal.Host;
import fanfold.core.internal.Reply;
import fanfold.core.internal.Request;
import fanfold.core.internal.TimeLimits;
import fanfold.core.internal.Wire;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Answers batches in one execution environment. */
final class BatchRunner {
  private static final int MILLIS_TO_REPLY = 300;

  private final UploadedCode code;
  private final String build;
  // The blocks run on another thread, so that the handler can give up on one that never ends.
  private final ExecutorService workers =
      Executors.newCachedThreadPool(Thread.ofPlatform().name("worker").daemon().factory());

  // The first request's ID identifies this environment. An ID made in the constructor would be in
  // the snapshot, and so be the same in every environment.
  private final AtomicReference<@Nullable String> firstRequest = new AtomicReference<>();

  private volatile CompletableFuture<List<Tally>> playing = new CompletableFuture<>();

  BatchRunner(UploadedCode code) {
    this.code = code;
    build = code.installed().fanfoldBuild();
    Runtime.getRuntime().addShutdownHook(new Thread(this::reportExit));
    // Without a snapshot, every cold start would pay for the warm-up again.
    if ("snap-start".equals(System.getenv("AWS_LAMBDA_INITIALIZATION_TYPE"))) {
      Host host = new Host(build, "", false, true, "", 0, Integer.MAX_VALUE);
      StackBucket.warmUp();
      WarmUp.of(code.installed().simulations(), request -> answer(request, host));
    }
  }

  /**
   * Runs the batch, or as many of its trials as the call has time for.
   *
   * @throws BadInput if the request is not a valid batch
   * @throws BlockOverrun if a block outlasts the call's time limit
   */
  String answer(byte[] request, Context context) {
    boolean cold = firstRequest.compareAndSet(null, context.getAwsRequestId());
    return answer(
        request,
        new Host(
            build,
            String.valueOf(firstRequest.get()),
            cold,
            !System.getProperty("java.vm.info", "").contains("emulated-client"),
            System.getProperty("os.arch", ""),
            context.getMemoryLimitInMB(),
            context.getRemainingTimeInMillis()));
  }

  private String answer(byte[] json, Host host) {
    Request request = Wire.readRequest(json);
    TimeLimits limits = request.limits().within(host.millisLeft() - MILLIS_TO_REPLY);
    BlockTimer timer = new BlockTimer(limits);
    List<Tally> tallies = play(request, timer, limits.abortAfterMillis());
    return request.answerWith(
        new Reply(Wire.keyOf(request.batch()), tallies, timer.playTime().toNanos() / 1000, host));
  }

  private List<Tally> play(Request request, BlockTimer timer, long limitMillis) {
    CompletableFuture<List<Tally>> tallies = new CompletableFuture<>();
    playing = tallies;
    Future<?> worker =
        workers.submit(
            () -> {
              var _ =
                  tallies.completeAsync(
                      () -> code.catalogFor(request).run(request.batch(), timer), Runnable::run);
            });
    try {
      return tallies.get(limitMillis, TimeUnit.MILLISECONDS);
    } catch (TimeoutException _) {
      throw new BlockOverrun(timer.step(), limitMillis);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("the call was interrupted", e);
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException failure
          ? failure
          : new IllegalStateException(e);
    } finally {
      worker.cancel(true);
    }
  }

  /** Fails the call with the cause, and holds the exit up until that reply has left. */
  private void reportExit() {
    ExitGuard.complaint()
        .ifPresent(
            complaint -> {
              playing.completeExceptionally(new BadInput(complaint));
              LockSupport.parkNanos(Duration.ofMillis(MILLIS_TO_REPLY).toNanos());
            });
  }
}
