package fanfold.games.sushigo.rules;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/**
 * Every card of a rule set, best first. Whoever plays by it takes the best in the hand.
 *
 * <p>It may also list a card in a situation, and the card then takes that rank whenever the
 * situation holds. Entries that share a tier are ranked by a shuffle, anew for each game.
 */
public record Order(List<List<Entry>> tiers) implements Strategy {
  public Order {
    tiers = tiers.stream().filter(tier -> !tier.isEmpty()).map(List::copyOf).toList();
  }

  /** An order without ties. */
  public static Order of(List<Entry> entries) {
    return new Order(entries.stream().map(List::of).toList());
  }

  /** See {@link OrderReader}, which is the quicker way to read many. */
  public static Order parse(String text, Rules rules) {
    return new OrderReader(rules).order(text);
  }

  public static boolean anyHasTies(List<Order> orders) {
    return orders.stream().anyMatch(Order::hasTies);
  }

  public List<Entry> entries() {
    return tiers.stream().flatMap(List::stream).toList();
  }

  public boolean hasTies() {
    return tiers.stream().anyMatch(tier -> tier.size() > 1);
  }

  public boolean isSituational() {
    return !exceptions().isEmpty();
  }

  /** The entries that hold in one situation only. */
  public List<Entry> exceptions() {
    return entries().stream().filter(entry -> !entry.isPlain()).toList();
  }

  public Order without(List<Entry> dropped) {
    return new Order(
        tiers.stream()
            .map(tier -> tier.stream().filter(entry -> !dropped.contains(entry)).toList())
            .toList());
  }

  /** The same with some entries taken from their tiers and put into another, counted from 0. */
  public Order moving(List<Entry> moved, int toTier) {
    List<List<Entry>> changed = new ArrayList<>();
    for (List<Entry> tier : tiers) {
      changed.add(new ArrayList<>(tier));
      changed.getLast().removeAll(moved);
    }
    changed.get(toTier).addAll(moved);
    return new Order(changed);
  }

  /** The tier of any entry, from 0. One that is not listed has the tier of its plain card. */
  public ToIntFunction<Entry> ranks() {
    Map<Entry, Integer> ranks = new HashMap<>();
    for (int rank = 0; rank < tiers.size(); rank++) {
      for (Entry entry : tiers.get(rank)) {
        ranks.put(entry, rank);
      }
    }
    return entry -> ranks.getOrDefault(entry, ranks.getOrDefault(entry.plain(), tiers.size()));
  }

  /** Each tier as it is written, with {@code =} between its entries. */
  public List<String> words() {
    return tiers.stream()
        .map(tier -> tier.stream().map(Entry::toString).collect(joining("=")))
        .toList();
  }

  @Override
  public String toString() {
    return String.join(",", words());
  }
}
