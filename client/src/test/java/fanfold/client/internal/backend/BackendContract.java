package fanfold.client.internal.backend;

import static fanfold.client.internal.backend.Fixtures.BLOCK;
import static fanfold.client.internal.backend.Fixtures.CATALOG;
import static org.assertj.core.api.Assertions.assertThat;

import fanfold.client.dispatch.Round;
import fanfold.client.internal.dispatch.Backend;
import fanfold.client.internal.dispatch.CallOutcome;
import fanfold.client.internal.dispatch.RetryPolicy;
import fanfold.client.run.Session;
import fanfold.client.run.Venue;
import fanfold.client.study.Study;
import fanfold.core.BadInput;
import fanfold.core.internal.Batch;
import fanfold.core.internal.Ping;
import fanfold.core.internal.TimeLimits;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * What every backend must do. The right answers come from playing the whole round on one thread.
 */
abstract class BackendContract {
  abstract Venue venue();

  @Test
  void cutsByBlocksAndPlaysExactlyTheTrialsAskedFor() {
    Round round = Fixtures.sushi(3, 9 * BLOCK + 5, true);
    try (Session session = Fixtures.session(venue(), 4, RetryPolicy.DEFAULT)) {
      assertThat(session.play(round)).isEqualTo(Fixtures.DIRECTLY.play(round));
    }
  }

  @Test
  void givesEachOrderACallOfItsOwn() {
    Round round = Fixtures.sushi(60, 100, false);
    try (Session session = Fixtures.session(venue(), 60, RetryPolicy.DEFAULT)) {
      assertThat(session.play(round)).isEqualTo(Fixtures.DIRECTLY.play(round));
      assertThat(session.calls().sent()).isGreaterThanOrEqualTo(60);
    }
  }

  @Test
  void aSearchGoesTheSameWay() {
    Study study = Study.of("sushi-go", 9).population(8);
    try (Session session = Fixtures.session(venue(), 2, RetryPolicy.DEFAULT)) {
      assertThat(study.search(session, 30_000)).isEqualTo(study.search(Fixtures.DIRECTLY, 30_000));
    }
  }

  @Test
  void threadsThatShareASessionEachGetTheirOwnAnswer() {
    List<Round> rounds =
        IntStream.range(1, 13).mapToObj(n -> Fixtures.sushi(1, n * 1000L, false)).toList();
    try (Session session = Fixtures.session(venue(), 1, RetryPolicy.DEFAULT)) {
      assertThat(rounds.parallelStream().map(session::play).toList())
          .isEqualTo(Fixtures.DIRECTLY.playAll(rounds));
    }
  }

  @Test
  void refusesABadBatchForGood() {
    Batch noOrder = Batch.of("sushi-go", Map.of(), 1, "test", 10);
    try (Backend backend = open(venue())) {
      CallOutcome outcome = backend.call(noOrder, TimeLimits.NONE).join();
      assertThat(((CallOutcome.Fatal) outcome).cause())
          .isInstanceOf(BadInput.class)
          .hasMessageStartingWith("the order names no card");
    }
  }

  @Test
  void aCallReturnsItsFinishedBlocksWhenItsTimeIsUp() {
    Batch naps = Batch.of(Ping.NAME, Ping.parameters(Duration.ofMillis(50)), 1, "test", 1000);
    try (Backend backend = open(venue())) {
      CallOutcome outcome = backend.call(naps, new TimeLimits(120, 20_000)).join();

      assertThat(((CallOutcome.Answered) outcome).tallies().getFirst().trials()).isBetween(1L, 3L);
    }
  }

  private static Backend open(Venue venue) {
    return switch (venue) {
      case Venue.Local local -> new LocalBackend(CATALOG, local.threads());
      case Venue.Lambda lambda ->
          new LambdaBackend(new AwsAccount(lambda.cloud()), CATALOG.build());
    };
  }
}
