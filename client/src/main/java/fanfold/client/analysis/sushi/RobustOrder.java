package fanfold.client.analysis.sushi;

import fanfold.client.stats.Estimate;
import fanfold.games.sushigo.rules.Order;
import java.util.List;

/**
 * What a robust search found. Orders go by their index among the entrants.
 *
 * @param strongest the best order's strongest counter
 * @param exploiter the order that wins most at a table of the best
 * @param cycle orders that each beat the next; empty if there are none
 * @param played on deals that had no part in any of these choices
 */
public record RobustOrder(
    List<NamedOrder> entrants,
    int best,
    int strongest,
    int exploiter,
    List<Integer> cycle,
    Tournament played) {
  public Order order() {
    return entrants.get(best).order();
  }

  /** How much more than par the exploiter wins at a table of the best order. */
  public Estimate exploitability() {
    Estimate share = played.share(exploiter, best);
    double par = 1.0 / played.players();
    return new Estimate(share.mean() - par, share.low() - par, share.high() - par);
  }
}
