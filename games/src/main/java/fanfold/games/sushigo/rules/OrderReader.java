package fanfold.games.sushigo.rules;

import static java.util.stream.Collectors.joining;

import fanfold.core.BadInput;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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
  private final NameIndex<Entry> entries;
  private final Map<String, IndexedEntry> byCanonicalName = new HashMap<>();

  public OrderReader(Rules rules) {
    this.rules = rules;
    required = rules.plainEntries();
    List<Entry> all = rules.entries();
    entries = new NameIndex<>("card", all, Entry::names);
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
    Order order = canonicalOrder(text);
    return order != null ? order : typedOrder(text);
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

  private Order typedOrder(String text) {
    List<List<Entry>> tiers = new ArrayList<>();
    Set<Entry> listed = new HashSet<>();
    OrderText written = OrderText.of(text, this::isTier);
    for (String line : written.tiers()) {
      List<Entry> tier = Arrays.stream(line.split("=", -1)).map(this::entry).toList();
      for (Entry entry : tier) {
        if (!listed.add(entry)) {
          throw new BadInput("the order names " + entry + " twice");
        }
      }
      tiers.add(tier);
    }
    if (listed.isEmpty()) {
      throw new BadInput("the order names no card");
    }
    if (!listed.containsAll(required)) {
      throw new BadInput(
          required.stream()
              .filter(entry -> !listed.contains(entry))
              .map(Entry::toString)
              .collect(joining(", ", "the order leaves out ", "")));
    }
    written.requireSequentialNumbering();
    return new Order(tiers);
  }

  /**
   * Reads what seat 0 can play by: an order, or a named strategy that needs no draws of its own.
   */
  public Strategy player(String text) {
    Order order = canonicalOrder(text);
    return order != null
        ? order
        : named(text).filter(named -> !Match.suitsKernel(named)).orElseGet(() -> typedOrder(text));
  }

  /** Reads an order, a mixture, or the name of another strategy. */
  public Strategy strategy(String text) {
    if (text.strip().matches("[\\w -]+")
        && ListSplitter.words(text).stream().noneMatch(this::isTier)) {
      return NAMED.get(text.strip());
    }
    List<Order> orders =
        Arrays.stream(OrderText.body(text).split("/", -1)).map(this::order).toList();
    return orders.size() == 1 ? orders.getFirst() : new Strategy.Mixture(orders);
  }

  private boolean isTier(String text) {
    return Arrays.stream(text.split("=", -1)).allMatch(entries::knows);
  }

  private Entry entry(String name) {
    return entries
        .find(name)
        .orElseThrow(() -> CardNames.unknownCardError(name.strip(), entries, rules));
  }
}
