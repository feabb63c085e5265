package fanfold.games.sushigo.rules;

import static java.util.stream.Collectors.joining;

import fanfold.core.BadInput;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Reads the orders of one rule set, in any letter case and with {@code maki3} or {@code Maki 3}
 * alike. A situation follows its card after "if", and {@code =} joins the entries of a tier.
 */
public final class OrderReader {
  private static final NameIndex<Strategy.Named> NAMED =
      new NameIndex<>(
          "opponent", List.of(Strategy.Named.values()), named -> List.of(named.toString()));

  private final Rules rules;
  private final List<Entry> required;
  private final NameIndex<Entry> entries;

  public OrderReader(Rules rules) {
    this.rules = rules;
    required = rules.plainEntries();
    entries = new NameIndex<>("card", rules.entries(), Entry::names);
  }

  public Order order(String text) {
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
