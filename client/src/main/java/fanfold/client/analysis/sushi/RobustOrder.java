package fanfold.client.analysis.sushi;

import fanfold.games.sushigo.rules.Order;
import java.util.List;

/**
 * What a robust search found. Orders go by their index among the entrants.
 *
 * @param strongest the best order's strongest counter
 * @param exploiter the order that wins most at a table of the best
 * @param ring orders that each beat the next; empty if there are none
 * @param played on deals that had no part in any of these choices
 */
public record RobustOrder(
    List<NamedOrder> entrants,
    int best,
    int strongest,
    int exploiter,
    List<Integer> ring,
    Tournament played) {
  public Order order() {
    return entrants.get(best).order();
  }
}
