package fanfold.games.sushigo.rules;

import static java.util.stream.Collectors.joining;

import fanfold.core.BadInput;
import fanfold.core.internal.SavedList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads an order as a person wrote it: a {@link SavedList} whose items are entries. */
record TypedOrder(NameIndex<Entry> entries, Rules rules) {
  private static final Pattern COMMA_BEFORE_IF = Pattern.compile("(?i),\\h*+(?=if\\b)");
  private static final Pattern TIER = Pattern.compile("(?i)(?:tier ?\\w{1,2}|\\w{1,2}[ -]tier)\\b");
  private static final Pattern LABEL = Pattern.compile("([^:\\d]*+):");
  private static final Pattern NUMBER =
      Pattern.compile("(?i)(?:rank|\\W)*+(\\d++(?:\\.\\d+)?)(?:st|nd|rd|th)?[.):]?");

  Order order(String text, Consumer<String> passedOver) {
    List<List<Entry>> tiers = new ArrayList<>();
    List<Double> numbers = new ArrayList<>();
    for (String row : rowsOf(text, passedOver)) {
      String line = row;
      Matcher tier = TIER.matcher(line);
      Matcher label = LABEL.matcher(line);
      if (tier.lookingAt()) {
        line =
            tier.group().replaceAll("\\D", "")
                + ","
                + String.join("=", NameIndex.split(line.substring(tier.end()), this::isTier));
      } else if (tiers.isEmpty() && label.lookingAt() && !isLikeAnEntry(label.group())) {
        line = line.substring(label.end());
      }
      for (String item : NameIndex.split(line, this::isTier)) {
        Matcher number = NUMBER.matcher(item);
        String names = item;
        if (number.lookingAt()) {
          numbers.add(Double.valueOf(number.group(1)));
          names = item.substring(number.end());
        }
        if (names.chars().anyMatch(Character::isLetterOrDigit)) {
          tiers.add(Arrays.stream(names.split("=", -1)).map(this::entry).toList());
        }
      }
    }
    requireComplete(tiers.stream().flatMap(List::stream).toList());
    // Other numbers might be ranks or scores, and ignoring them would play another order.
    int first = numbers.contains(0.0) ? 0 : 1;
    if (!numbers.isEmpty()
        && !numbers.equals(
            IntStream.range(first, first + tiers.size()).asDoubleStream().boxed().toList())) {
      throw new BadInput(
          "numbers in an order may only number its lines 1, 2, 3 and so on; list the cards best first, with = between cards of equal rank");
    }
    return new Order(tiers);
  }

  private void requireComplete(List<Entry> listed) {
    Set<Entry> seen = new HashSet<>();
    for (Entry entry : listed) {
      if (!seen.add(entry)) {
        throw new BadInput("the order names " + entry + " twice");
      }
    }
    String missing =
        rules.plainEntries().stream()
            .filter(entry -> !seen.contains(entry))
            .map(Entry::toString)
            .collect(joining(", "));
    if (!missing.isEmpty()) {
      throw new BadInput(
          listed.isEmpty() ? "the order names no card" : "the order leaves out " + missing);
    }
  }

  /** The lines without titles, comments and notes. */
  static List<String> rowsOf(String text, Consumer<String> passedOver) {
    return SavedList.read(
            COMMA_BEFORE_IF.matcher(text).replaceAll(" "),
            TypedOrder::isLikeAnEntry,
            _ -> false,
            passedOver)
        .rows()
        .stream()
        .map(row -> String.join(",", row.fields()))
        .toList();
  }

  /** A text with "if" may be a misspelt situation, which no later check would miss. */
  static boolean isLikeAnEntry(String text) {
    return CardNames.isCardOrDish(text.replaceFirst("^[\\W\\d]+", ""))
        || Arrays.stream(text.split("\\P{L}+"))
            .anyMatch(word -> word.equalsIgnoreCase("if") || CardNames.isCardOrDish(word));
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
