package fanfold.client.analysis.sushi;

import fanfold.client.stats.Comparison;
import fanfold.client.stats.Estimate;
import fanfold.client.study.Result;
import fanfold.client.study.SearchResult;
import fanfold.core.Tally;
import fanfold.games.sushigo.rules.Entry;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * The order that a search found, and how it played on unseen deals beside its neighbours.
 *
 * @param evolution the search, if the order was evolved and not learnt
 */
public record BestOrder(
    Order order, OrderResult result, List<Swap> swaps, Optional<SearchResult> evolution) {
  /** Two neighbouring entries, and what it would change to take them the other way round. */
  public record Swap(
      int rank, String above, String below, Estimate difference, Comparison verdict) {}

  public static BestOrder of(SearchResult found, Rules rules) {
    Order order = OrderStudies.orderOf(found.best(), rules);
    List<Swap> swaps = new ArrayList<>();
    for (Result neighbour : found.neighbours()) {
      List<String> swapped = OrderStudies.entriesOf(neighbour);
      int index = Arrays.mismatch(order.words().toArray(), swapped.toArray());
      swaps.add(swap(order, index, found.difference(neighbour), found.comparison(neighbour)));
    }
    return new BestOrder(
        order, OrderResult.of(order, found.best().tally()), swaps, Optional.of(found));
  }

  /**
   * Plays a strict order and each swap of two neighbouring entries. They share the games equally,
   * and each plays at least one.
   */
  static BestOrder measure(Order order, Match match, OrderStudies studies, long games) {
    List<Order> orders = new ArrayList<>(List.of(order));
    for (int index = 0; index + 1 < order.entries().size(); index++) {
      List<Entry> entries = new ArrayList<>(order.entries());
      Collections.swap(entries, index, index + 1);
      orders.add(Order.of(entries));
    }
    List<Tally> tallies = studies.compare(match, orders, Math.max(1, games / orders.size()));
    List<Swap> swaps = new ArrayList<>();
    for (int index = 0; index + 1 < orders.size(); index++) {
      Estimate difference = OrderResult.WIN_SHARE.difference(tallies.get(index + 1));
      swaps.add(swap(order, index, difference, Comparison.of(difference, 1)));
    }
    return new BestOrder(order, OrderResult.of(order, tallies.getFirst()), swaps, Optional.empty());
  }

  /** Whether no swap measured better, in enough games to show it. */
  public boolean converged() {
    return evolution
        .map(SearchResult::converged)
        .orElseGet(
            () ->
                !hadFewGames()
                    && swaps.stream().noneMatch(swap -> swap.verdict() == Comparison.BETTER));
  }

  public boolean hadFewGames() {
    return evolution
        .map(found -> found.doubt().equals(Optional.of(SearchResult.Doubt.FEW_TRIALS)))
        .orElse(result.games() < Estimate.ENOUGH_VALUES);
  }

  private static Swap swap(Order order, int index, Estimate difference, Comparison verdict) {
    List<String> words = order.words();
    return new Swap(index + 1, words.get(index), words.get(index + 1), difference, verdict);
  }
}
