package fanfold.client.cli.sushi;

import fanfold.client.cli.Run;
import fanfold.client.report.Format;
import fanfold.client.search.Finding;
import fanfold.client.search.Generation;
import fanfold.client.search.Orders;
import fanfold.client.search.Search;
import fanfold.core.Batch;
import fanfold.core.Tally;
import fanfold.games.sushigo.SushiGo;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import java.util.List;
import java.util.Map;

/**
 * Plays the searches and comparisons of one run, each on deals of its own, and counts the games.
 */
final class Games {
  private final Run run;
  private final boolean situational;
  private final int population;
  private long played;
  private int comparisons;

  Games(Run run, boolean situational, int population) {
    this.run = run;
    this.situational = situational;
    this.population = population;
  }

  long played() {
    return played;
  }

  void announce(String stage) {
    run.stage(stage);
  }

  /**
   * Searches for the order that wins most in a match.
   *
   * @param name its phase, and what starts its progress lines
   */
  Finding<List<String>> search(String name, Match match, long games) {
    Batch whole = round(match, name, games);
    Orders orders = new Orders(SushiGo.ranking(match.rules(), situational));
    played += games;
    return new Search<>(orders, Result.WIN_SHARE, whole, run.catalog().blockSize(whole), population)
        .run(run, progressOf(name));
  }

  /** The orders' tallies on the same deals, each after the first with its difference from that. */
  List<Tally> compare(Match match, List<Order> orders, long gamesEach) {
    played += orders.size() * gamesEach;
    return run.play(
        round(match, "compare-" + ++comparisons, gamesEach)
            .withCandidates(
                orders.stream().map(o -> Map.of(SushiGo.ORDER.name(), o.toString())).toList(),
                orders.size() > 1));
  }

  static Order winnerOf(Finding<List<String>> found, Rules rules) {
    return Order.parse(String.join(",", found.winner()), rules);
  }

  private Batch round(Match match, String phase, long games) {
    return run.round(SushiGo.NAME, SushiGo.parametersOf(match), phase, games);
  }

  private Search.Listener<List<String>> progressOf(String name) {
    return new Search.Listener<>() {
      private int races;

      @Override
      public void evolved(Generation generation) {
        announce(
            "%s, generation %s: best %s, median %s, on %s games each"
                .formatted(
                    name,
                    generation.number(),
                    Format.percent(generation.best(), 2),
                    Format.percent(generation.median(), 2),
                    Format.count(generation.sample())));
      }

      @Override
      public void raced(List<String> leader) {
        announce(name + ", race " + ++races + ": " + String.join(",", leader));
      }
    };
  }
}
