package fanfold.games.sushigo.rules;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import fanfold.core.BadInput;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Reads the orders of one rule set, in any letter case and with {@code maki3} or {@code Maki 3}
 * alike. A situation follows its card after "if", and {@code =} joins the entries of a tier.
 *
 * <p>Instances are immutable and thread-safe.
 */
public final class OrderReader {
  private static final NameIndex<Strategy.Named> NAMED =
      new NameIndex<>(
          "opponent", List.of(Strategy.Named.values()), named -> List.of(named.toString()));

  private final Rules rules;
  private final List<Entry> required;
  private final TypedOrder typed;
  private final Map<String, Entry> byCanonicalName = new HashMap<>();

  public OrderReader(Rules rules) {
    this.rules = rules;
    required = rules.plainEntries();
    List<Entry> all = rules.entries();
    typed = new TypedOrder(new NameIndex<>("card", all, Entry::names), rules);
    all.forEach(entry -> byCanonicalName.put(entry.toString(), entry));
  }

  /** The built-in strategy with this name, in any letter case. */
  public static Optional<Strategy> named(String name) {
    return name.matches("[\\w -]+") ? NAMED.find(name).map(named -> named) : Optional.empty();
  }

  public Rules rules() {
    return rules;
  }

  public Order order(String text) {
    return order(text, _ -> {});
  }

  /** Reads an order, and reports each title, comment and note that it passes over. */
  public Order order(String text, Consumer<String> passedOver) {
    return complete(
        canonicalTiers(text).orElseGet(() -> typed.tiers(TypedOrder.rowsOf(text, passedOver))));
  }

  /**
   * Reads what seat 0 can play by: an order, or a named strategy that needs no draws of its own.
   */
  public Strategy player(String text) {
    Optional<Strategy> named = text.contains(",") ? Optional.empty() : named(text);
    return named.filter(each -> !Match.suitsKernel(each)).orElseGet(() -> order(text));
  }

  /** Reads an order, a mixture, or the name of another strategy. */
  public Strategy strategy(String text) {
    return strategy(text, _ -> {});
  }

  /** The same, and reports what it passes over. */
  public Strategy strategy(String text, Consumer<String> passedOver) {
    if (text.strip().matches("[\\w -]+") && !TypedOrder.isLikeAnEntry(text)) {
      return NAMED.get(text.strip());
    }
    // A slash in a title or a comment, as in a date, does not part two orders.
    String rows = String.join("\n", TypedOrder.rowsOf(text, passedOver));
    List<Order> orders = Arrays.stream(rows.split("/", -1)).map(this::order).toList();
    return orders.size() == 1 ? orders.getFirst() : new Strategy.Mixture(orders);
  }

  /**
   * Quickly reads an order as {@link Order#toString} writes it, which is how searches send them.
   */
  private Optional<List<List<Entry>>> canonicalTiers(String text) {
    List<List<Entry>> tiers = new ArrayList<>();
    for (String tier : text.split(",", -1)) {
      List<Entry> entries = new ArrayList<>();
      for (String name : tier.split("=", -1)) {
        Entry entry = byCanonicalName.get(name);
        if (entry == null) {
          return Optional.empty();
        }
        entries.add(entry);
      }
      tiers.add(entries);
    }
    return Optional.of(tiers);
  }

  private Order complete(List<List<Entry>> tiers) {
    // Each entry is one object, and hashing its fields would be slow.
    Set<Entry> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    int plain = 0;
    for (List<Entry> tier : tiers) {
      for (Entry entry : tier) {
        if (!seen.add(entry)) {
          throw new BadInput("the order names " + entry + " twice");
        }
        plain += entry.isPlain() ? 1 : 0;
      }
    }
    if (plain < required.size()) {
      Stream<Entry> missing = required.stream().filter(not(List.copyOf(seen)::contains));
      throw new BadInput(
          seen.isEmpty()
              ? "the order names no card"
              : "the order leaves out " + missing.map(Entry::toString).collect(joining(", ")));
    }
    return new Order(tiers);
  }
}
