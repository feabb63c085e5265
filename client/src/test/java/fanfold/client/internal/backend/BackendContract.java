package fanfold.client.internal.backend;

import static fanfold.client.internal.backend.Fixtures.BLOCK;
import static fanfold.client.internal.backend.Fixtures.CATALOG;
import static org.assertj.core.api.Assertions.assertThat;

import fanfold.client.cli.Cli;
import fanfold.client.internal.dispatch.Backend;
import fanfold.client.internal.dispatch.CallOutcome;
import fanfold.client.internal.dispatch.RetryPolicy;
import fanfold.client.internal.search.OrderSpace;
import fanfold.client.internal.search.SearchOutcome;
import fanfold.client.internal.search.StagedSearch;
import fanfold.client.run.Session;
import fanfold.client.run.Venue;
import fanfold.client.stats.Goal;
import fanfold.core.BadInput;
import fanfold.core.Ranking;
import fanfold.core.internal.Batch;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/**
 * What every backend must do. The right answers come from playing the whole round on one thread.
 */
abstract class BackendContract {
  abstract Venue venue();

  @Test
  void cutsByBlocksAndPlaysExactlyTheTrialsAskedFor() {
    Batch round = Fixtures.sushi(3, 9 * BLOCK + 5, true);
    try (Session session = Fixtures.session(venue(), 4, RetryPolicy.DEFAULT)) {
      assertThat(session.play(round)).isEqualTo(CATALOG.run(round));
    }
  }

  @Test
  void givesEachOrderACallOfItsOwn() {
    Batch round = Fixtures.sushi(60, 100, false);
    try (Session session = Fixtures.session(venue(), 60, RetryPolicy.DEFAULT)) {
      assertThat(session.play(round)).isEqualTo(CATALOG.run(round));
      assertThat(session.traffic().sent()).isGreaterThanOrEqualTo(60);
    }
  }

  @Test
  void aSearchGoesTheSameWay() {
    Ranking cards = new Ranking("order", List.of(Cli.ORDER.split(",", -1)), List.of());
    Batch whole = Batch.of("sushi-go", Map.of(), 9, "search", 30_000);
    var search =
        new StagedSearch<>(new OrderSpace(cards), Goal.highestShare("winShare"), whole, BLOCK, 8);
    SearchOutcome<List<String>> expected =
        search.run(CATALOG::run, new StagedSearch.Listener<>() {});
    try (Session session = Fixtures.session(venue(), 2, RetryPolicy.DEFAULT)) {
      assertThat(search.run(session, new StagedSearch.Listener<>() {})).isEqualTo(expected);
    }
  }

  @Test
  void refusesABadBatchForGood() {
    Batch noOrder = Batch.of("sushi-go", Map.of(), 1, "test", 10);
    try (Backend backend = open(venue())) {
      CallOutcome outcome = backend.call(noOrder).join();
      assertThat(((CallOutcome.Fatal) outcome).cause())
          .isInstanceOf(BadInput.class)
          .hasMessageStartingWith("the order names no card");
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
