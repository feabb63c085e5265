package fanfold.games.sushigo.rules;

import static java.util.stream.Collectors.joining;

import fanfold.core.BadInput;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Reads orders as people type them: in any letter case, {@code maki3} or {@code Maki 3}, numbered
 * or not, and separated by commas, semicolons, {@code >}, tabs or line ends. A situation follows
 * its card after "if", and {@code =} joins the entries of a tier.
 */
public final class OrderReader {
  private static final Pattern COMMA_BEFORE_IF = Pattern.compile("(?i),\\s*(?=if\\b)");
  private static final Vocabulary<Strategy.Named> NAMED =
      new Vocabulary<>(
          "opponent", List.of(Strategy.Named.values()), named -> List.of(named.toString()));

  private final List<Entry> required;
  private final Vocabulary<Entry> entries;

  public OrderReader(Rules rules) {
    required = rules.plainEntries();
    entries = new Vocabulary<>(rules, rules.entries(), Entry::names);
  }

  public Order order(String text) {
    return order(text, List.of());
  }

  /** Reads an order, a mixture, or the name of another strategy. */
  public Strategy strategy(String text) {
    if (text.contains("/")) {
      return new Strategy.Mixture(Arrays.stream(text.split("/", -1)).map(this::order).toList());
    }
    List<String> names = Arrays.stream(Strategy.Named.values()).map(Object::toString).toList();
    return NAMED.find(text).map(Strategy.class::cast).orElseGet(() -> order(text, names));
  }

  private Order order(String text, List<String> otherNames) {
    List<List<Entry>> tiers = new ArrayList<>();
    Set<Entry> listed = new HashSet<>();
    for (String line : Vocabulary.split(COMMA_BEFORE_IF.matcher(text).replaceAll(" "))) {
      List<Entry> tier =
          Arrays.stream(line.split("=", -1))
              .map(name -> entries.get(name.strip(), otherNames))
              .toList();
      for (Entry entry : tier) {
        if (!listed.add(entry)) {
          throw new BadInput("the order names " + entry + " twice");
        }
      }
      tiers.add(tier);
    }
    if (!listed.containsAll(required)) {
      throw new BadInput(
          required.stream()
              .filter(entry -> !listed.contains(entry))
              .map(Entry::toString)
              .collect(joining(", ", "the order leaves out ", "")));
    }
    return new Order(tiers);
  }
}
