package fanfold.client.internal.backend;

import fanfold.client.backend.Cloud;
import fanfold.client.cli.Cli;
import fanfold.client.dispatch.Round;
import fanfold.client.dispatch.Rounds;
import fanfold.client.internal.dispatch.RetryPolicy;
import fanfold.client.internal.rounds.Batches;
import fanfold.client.internal.session.RunSession;
import fanfold.client.internal.store.RunStore;
import fanfold.client.run.RunListener;
import fanfold.client.run.Session;
import fanfold.client.run.Venue;
import fanfold.core.internal.Catalog;
import fanfold.loopback.Endpoint;
import fanfold.loopback.Template;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Rounds and sessions for the tests of the backends. */
public final class Fixtures {
  public static final Catalog CATALOG = Catalog.installed();
  public static final Template TEMPLATE = Template.read(Path.of("../template.yaml"));
  public static final int BLOCK = 8192;

  static final RetryPolicy HASTY =
      new RetryPolicy(
          10,
          Duration.ofMillis(2),
          Duration.ofSeconds(1),
          Duration.ofSeconds(5),
          Duration.ofSeconds(2),
          Duration.ofSeconds(2),
          Duration.ofSeconds(1));

  /** Plays a whole round on the caller's thread, which gives the right answer for any backend. */
  public static final Rounds DIRECTLY = Batches.onThisThread(CATALOG);

  private Fixtures() {}

  static Round sushi(int orders, long games, boolean paired) {
    return Round.of("sushi-go", Map.of(), -42, "test", games)
        .withCandidates(IntStream.range(0, orders).mapToObj(Fixtures::order).toList(), paired);
  }

  static Venue lambdaAt(Endpoint endpoint) {
    return new Venue.Lambda(Cloud.DEFAULT.at(endpoint.uri()), 1);
  }

  static Session session(Venue venue, int batches, RetryPolicy patience) {
    return new RunSession(
        CATALOG, venue, OptionalInt.of(batches), RunStore.none(), RunListener.NONE, patience);
  }

  private static Map<String, String> order(int number) {
    List<String> cards = new ArrayList<>(List.of(Cli.ORDER.split(",", -1)));
    Collections.rotate(cards, number);
    return Map.of("order", String.join(",", cards));
  }
}
