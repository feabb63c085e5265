package fanfold.games.sushigo.rules;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/**
 * A strategy that ranks every card of a rule set, best first, and takes the best card in the hand.
 *
 * <p>An order may list a card again with a {@link Situation}. The card then has that rank whenever
 * the situation holds, or the best of those ranks if several do. Of two cards that one entry
 * covers, the one that scores more at once comes first, and then the better plain rank. A
 * <em>tier</em> is a set of entries with equal rank. Ties are broken by a new shuffle in each game.
 */
public record Order(List<List<Entry>> tiers) implements Strategy {
  public Order {
    tiers = tiers.stream().filter(tier -> !tier.isEmpty()).map(List::copyOf).toList();
  }

  /** An order without ties. */
  public static Order of(List<Entry> entries) {
    return new Order(entries.stream().map(List::of).toList());
  }

  /** Parses one order. To parse many, it is faster to reuse an {@link OrderReader}. */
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

  /** Whether it has only {@linkplain Entry#isBasic basic} entries. */
  public boolean suitsKernel() {
    for (List<Entry> tier : tiers) {
      for (Entry entry : tier) {
        if (!entry.isBasic()) {
          return false;
        }
      }
    }
    return true;
  }

  /** The situational entries. */
  public List<Entry> exceptions() {
    return entries().stream().filter(entry -> !entry.isPlain()).toList();
  }

  public Order without(List<Entry> dropped) {
    return new Order(
        tiers.stream()
            .map(tier -> tier.stream().filter(entry -> !dropped.contains(entry)).toList())
            .toList());
  }

  /** Maps any entry to its tier, from 0. An unlisted entry has the tier of its plain card. */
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
