package fanfold.games.sushigo.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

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

  /** An entry, and its place in {@link Rules#entries}. */
  private record IndexedEntry(Entry entry, int index) {}

  private final Rules rules;
  private final List<Entry> required;
  private final TypedOrder typed;
  private final Map<String, IndexedEntry> byCanonicalName = new HashMap<>();

  public OrderReader(Rules rules) {
    this.rules = rules;
    required = rules.plainEntries();
    List<Entry> all = rules.entries();
    typed = new TypedOrder(new NameIndex<>("card", all, Entry::names), rules);
    for (int index = 0; index < all.size(); index++) {
      byCanonicalName.put(all.get(index).toString(), new IndexedEntry(all.get(index), index));
    }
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
    Order order = canonicalOrder(text);
    return order != null ? order : typed.order(text, passedOver);
  }

  /**
   * Quickly reads a valid order as {@link Order#toString} writes it, which is how searches send
   * them. It returns null for any other text.
   */
  private @Nullable Order canonicalOrder(String text) {
    List<List<Entry>> tiers = new ArrayList<>(byCanonicalName.size());
    boolean[] listed = new boolean[byCanonicalName.size()];
    int plain = 0;
    for (String word : text.split(",", -1)) {
      String[] names = word.split("=", -1);
      Entry[] tier = new Entry[names.length];
      for (int i = 0; i < names.length; i++) {
        IndexedEntry named = byCanonicalName.get(names[i]);
        if (named == null || listed[named.index()]) {
          return null;
        }
        listed[named.index()] = true;
        tier[i] = named.entry();
        plain += tier[i].isPlain() ? 1 : 0;
      }
      tiers.add(List.of(tier));
    }
    return plain == required.size() ? new Order(tiers) : null;
  }

  /**
   * Reads what seat 0 can play by: an order, or a named strategy that needs no draws of its own.
   */
  public Strategy player(String text) {
    Order order = canonicalOrder(text);
    return order != null
        ? order
        : named(text).filter(named -> !Match.suitsKernel(named)).orElseGet(() -> order(text));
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
}
