package fanfold.client.analysis.sushi;

import fanfold.client.cli.common.CommandContext;
import fanfold.client.cli.common.SearchOptions;
import fanfold.client.internal.search.OrderSpace;
import fanfold.client.internal.search.SearchOutcome;
import fanfold.core.Tally;
import fanfold.core.internal.Batch;
import fanfold.games.sushigo.SushiGo;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import java.util.List;

/**
 * Plays the searches and comparisons of one run, each on deals of its own, and counts the games.
 */
public final class OrderStudies {
  private final CommandContext run;
  private final boolean situational;
  private final SearchOptions options;
  private long played;
  private int comparisons;

  public OrderStudies(CommandContext run, boolean situational, SearchOptions options) {
    this.run = run;
    this.situational = situational;
    this.options = options;
  }

  public long played() {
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
  public SearchOutcome<List<String>> search(String name, Match match, long games) {
    Batch whole = run.round(SushiGo.NAME, SushiGo.parametersOf(match), name, games);
    OrderSpace orders = new OrderSpace(SushiGo.ranking(match.rules(), situational));
    played += games;
    return options.find(run, orders, OrderResult.WIN_SHARE, whole);
  }

  /** The orders' tallies on the same deals, each after the first with its difference from that. */
  List<Tally> compare(Match match, List<Order> orders, long gamesEach) {
    played += orders.size() * gamesEach;
    return run.play(
        SushiGo.round(match, orders, run.seed(), "compare-" + ++comparisons, gamesEach));
  }

  public static Order winnerOf(SearchOutcome<List<String>> found, Rules rules) {
    return Order.parse(String.join(",", found.winner()), rules);
  }
}
