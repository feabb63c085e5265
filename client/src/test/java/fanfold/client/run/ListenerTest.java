package fanfold.client.run;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fanfold.client.backend.Cloud;
import fanfold.client.cli.Cli;
import fanfold.client.dispatch.CallTotals;
import fanfold.client.dispatch.RunStoppedException;
import fanfold.client.internal.backend.Fixtures;
import fanfold.client.study.Result;
import fanfold.client.study.Study;
import fanfold.client.study.StudyListener;
import fanfold.loopback.Endpoint;
import fanfold.loopback.FaultScript;
import fanfold.loopback.InProcessFunction;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Whatever a listener asks of its session, and whoever closes it meanwhile, nothing hangs. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ListenerTest {
  private static final Study STUDY = Study.of("sushi-go", 1).with("order", Cli.ORDER);
  private static final long GAMES = 1_000;

  /** A method of the listener, at a venue that calls it. */
  enum Event {
    KEPT_IN,
    LOCAL_PROGRESS,
    LAMBDA_NOTE,
    LAMBDA_PROGRESS
  }

  @TempDir Path folder;
  private final Endpoint endpoint =
      new Endpoint(new InProcessFunction(Fixtures.TEMPLATE), FaultScript.FAULTLESS);

  ListenerTest() throws IOException {}

  @AfterEach
  void stopTheEndpoint() {
    endpoint.close();
  }

  @ParameterizedTest
  @EnumSource
  void aListenerMayWaitForAnotherThreadThatAsksTheSession(Event event) {
    CompletableFuture<String> answer = new CompletableFuture<>();
    Consumer<Session> asking =
        session ->
            answer.complete(
                onAnotherThread(() -> session.fingerprint() + session.calls().sent()).join()
                    + session.fingerprint());

    try (Session session = open(event, asking)) {
      assertThat(STUDY.run(session, GAMES)).isEqualTo(STUDY.run(GAMES));
    }
    assertThat(answer).isCompletedWithValue("0");
  }

  @ParameterizedTest
  @EnumSource
  void aListenerMayCloseTheSession(Event event) {
    try (Session session = open(event, Session::close)) {
      assertThatThrownBy(() -> STUDY.run(session, GAMES))
          .isInstanceOf(RunStoppedException.class)
          .hasMessageContaining("closed");
      assertNothingWasSentAndTheFolderIsFree();
    }
  }

  @ParameterizedTest
  @EnumSource
  void twoThreadsMayCloseTheSessionWhileAListenerRuns(Event event) throws InterruptedException {
    CountDownLatch listening = new CountDownLatch(1);
    CompletableFuture<Void> closed = new CompletableFuture<>();
    Session session =
        open(
            event,
            own -> {
              listening.countDown();
              closed.join();
              own.close();
            });
    CompletableFuture<List<Result>> run = onAnotherThread(() -> STUDY.run(session, GAMES));
    assertThat(listening.await(30, SECONDS)).isTrue();

    CompletableFuture<Void> other =
        CompletableFuture.runAsync(session::close, Thread.ofPlatform().daemon()::start);
    session.close();
    other.join();
    closed.complete(null);

    assertThatThrownBy(run::join).cause().hasMessageContaining("closed");
    assertNothingWasSentAndTheFolderIsFree();
  }

  @ParameterizedTest
  @EnumSource(names = {"LOCAL_PROGRESS", "LAMBDA_PROGRESS"})
  void playingFromProgressIsRefusedAndLeavesTheSessionWhole(Event event) {
    try (Session session = open(event, own -> STUDY.phase("inner").run(own, GAMES))) {
      assertThatThrownBy(() -> STUDY.run(session, GAMES))
          .isInstanceOf(IllegalStateException.class)
          .hasMessageContaining("cannot play in its own session");
      assertThat(STUDY.run(session, GAMES)).isEqualTo(STUDY.run(GAMES));
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"KEPT_IN", "LAMBDA_NOTE"})
  void theOtherMethodsMayWaitForAThreadThatPlays(Event event) {
    CompletableFuture<List<Result>> inner = new CompletableFuture<>();
    try (Session session =
        open(event, own -> inner.complete(onAnotherThread(() -> STUDY.run(own, GAMES)).join()))) {
      assertThat(STUDY.run(session, GAMES)).isEqualTo(inner.join());
    }
  }

  private void assertNothingWasSentAndTheFolderIsFree() {
    assertThat(endpoint.calls()).isZero();
    assertThat(folder.resolve("journal.jsonl")).isEmptyFile();
    try (Session again = STUDY.keptIn(folder).open()) {
      assertThat(STUDY.run(again, GAMES)).hasSize(1);
    }
  }

  /** A session whose listener does this when the event first comes. */
  private Session open(Event event, Consumer<Session> action) {
    CompletableFuture<Session> session = new CompletableFuture<>();
    AtomicBoolean first = new AtomicBoolean(true);
    StudyListener listener =
        new StudyListener() {
          @Override
          public void keptIn(Path kept) {
            hear("KEPT_IN");
          }

          @Override
          public void note(String line) {
            hear("NOTE");
          }

          @Override
          public void progress(double done, double expected, CallTotals totals) {
            hear("PROGRESS");
          }

          private void hear(String method) {
            if (event.name().endsWith(method) && first.getAndSet(false)) {
              action.accept(session.join());
            }
          }
        };
    Venue venue =
        event.name().startsWith("LAMBDA")
            ? new Venue.Lambda(Cloud.DEFAULT.at(endpoint.uri()), 1)
            : new Venue.Local(1);
    session.complete(STUDY.keptIn(folder).reportingTo(listener).open(venue));
    return session.join();
  }

  private static <T> CompletableFuture<T> onAnotherThread(Supplier<T> work) {
    return CompletableFuture.supplyAsync(work, Thread.ofPlatform().daemon()::start);
  }
}
