package fanfold.client.backend;

import static fanfold.client.backend.Work.BLOCK;
import static fanfold.client.backend.Work.CATALOG;
import static org.assertj.core.api.Assertions.assertThat;

import fanfold.client.cli.Cli;
import fanfold.client.dispatch.Backend;
import fanfold.client.dispatch.Outcome;
import fanfold.client.dispatch.Patience;
import fanfold.client.run.Session;
import fanfold.client.run.Venue;
import fanfold.client.search.Finding;
import fanfold.client.search.Goal;
import fanfold.client.search.Orders;
import fanfold.client.search.Search;
import fanfold.core.BadInput;
import fanfold.core.Batch;
import fanfold.core.Ranking;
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
    Batch round = Work.sushi(3, 9 * BLOCK + 5, true);
    try (Session session = Work.session(venue(), 4, Patience.DEFAULT)) {
      assertThat(session.play(round)).isEqualTo(CATALOG.run(round));
    }
  }

  @Test
  void givesEachOrderACallOfItsOwn() {
    Batch round = Work.sushi(60, 100, false);
    try (Session session = Work.session(venue(), 60, Patience.DEFAULT)) {
      assertThat(session.play(round)).isEqualTo(CATALOG.run(round));
      assertThat(session.traffic().sent()).isGreaterThanOrEqualTo(60);
    }
  }

  @Test
  void aSearchGoesTheSameWay() {
    Ranking cards = new Ranking("order", List.of(Cli.ORDER.split(",", -1)), List.of());
    Batch whole = Batch.of("sushi-go", Map.of(), 9, "search", 30_000);
    var search = new Search<>(new Orders(cards), Goal.highestShare("winShare"), whole, BLOCK, 8);
    Finding<List<String>> expected = search.run(CATALOG::run, new Search.Listener<>() {});
    try (Session session = Work.session(venue(), 2, Patience.DEFAULT)) {
      assertThat(search.run(session, new Search.Listener<>() {})).isEqualTo(expected);
    }
  }

  @Test
  void refusesABadBatchForGood() {
    Batch noOrder = Batch.of("sushi-go", Map.of(), 1, "test", 10);
    try (Backend backend = open(venue())) {
      Outcome outcome = backend.call(noOrder).join();
      assertThat(((Outcome.Fatal) outcome).cause())
          .isInstanceOf(BadInput.class)
          .hasMessageStartingWith("the order names no card");
    }
  }

  private static Backend open(Venue venue) {
    return switch (venue) {
      case Venue.Local local -> new LocalBackend(CATALOG, local.threads());
      case Venue.Lambda lambda -> new LambdaBackend(new Account(lambda.cloud()), CATALOG.build());
    };
  }
}
