package fanfold.core;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/**
 * The orders that a search may give a {@linkplain Parameter#order parameter that orders items}.
 *
 * <pre>{@code
 * // Any order of the three in which gold comes before silver.
 * new Ranking("order", List.of("gold", "silver", "map"), List.of(List.of("gold", "silver")))
 * }</pre>
 *
 * <p>Instances are immutable and thread-safe.
 *
 * @param parameter the parameter's name
 * @param items the items to order
 * @param givens groups of items whose relative order is already known, each best first. No item may
 *     be in two groups.
 */
public record Ranking(String parameter, List<String> items, List<List<String>> givens)
    implements Dimension {
  public Ranking {
    items = List.copyOf(items);
    givens = givens.stream().map(List::copyOf).toList();
  }

  /**
   * Returns the order with each given group sorted. A group's items swap places only with each
   * other.
   */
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
