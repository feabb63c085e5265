package fanfold.core;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/**
 * A parameter whose value is some items in an order, which a search can look for.
 *
 * @param givens groups of items whose order among themselves is known, each best first. No item is
 *     in two groups.
 */
public record Ranking(String parameter, List<String> items, List<List<String>> givens) {
  public Ranking {
    items = List.copyOf(items);
    givens = givens.stream().map(List::copyOf).toList();
  }

  /** The same order, but with each given group's items put right among the places they hold. */
  public List<String> withGivens(List<String> order) {
    List<String> repaired = new ArrayList<>(order);
    for (List<String> group : givens) {
      Iterator<String> next = group.iterator();
      repaired.replaceAll(item -> group.contains(item) ? next.next() : item);
    }
    return List.copyOf(repaired);
  }

  /** The candidate that sets the parameter to this order, with commas between the items. */
  public Map<String, String> candidate(List<String> order) {
    return Map.of(parameter, String.join(",", order));
  }
}
