package fanfold.games.sushigo.rules;

import fanfold.core.BadInput;
import fanfold.core.internal.SavedList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads an order as a person wrote it: a {@link SavedList} whose items are entries. */
record TypedOrder(NameIndex<Entry> entries, Rules rules) {
  private static final Pattern TIER = Pattern.compile("(?i)(?:tier ?\\w{1,2}|\\w{1,2}[ -]tier)\\b");
  private static final Pattern LABEL = Pattern.compile("([^:\\d]*+):");
  private static final Pattern NUMBER =
      Pattern.compile("(?i)^(?:rank|\\W)*+(\\d++(?:\\.\\d+)?)(?:st|nd|rd|th)?[.):]?");

  /** The tiers of the lines that {@link #rowsOf} gives. */
  List<List<Entry>> tiers(List<String> rows) {
    List<List<Entry>> tiers = new ArrayList<>();
    List<Double> numbers = new ArrayList<>();
    for (String row : rows) {
      for (String item : itemsOf(row, tiers.isEmpty())) {
        NUMBER.matcher(item).results().forEach(each -> numbers.add(Double.valueOf(each.group(1))));
        String names = NUMBER.matcher(item).replaceFirst("");
        if (names.chars().anyMatch(Character::isLetterOrDigit)) {
          tiers.add(Arrays.stream(names.split("=", -1)).map(this::entry).toList());
        }
      }
    }
    // Other numbers might be ranks or scores, and ignoring them would play another order.
    int first = numbers.contains(0.0) ? 0 : 1;
    Stream<Double> counting = Stream.iterate((double) first, n -> n + 1).limit(tiers.size());
    if (!numbers.isEmpty() && !numbers.equals(counting.toList())) {
      throw new BadInput(
          "numbers in an order may only number its lines 1, 2, 3 and so on; list the cards best first, with = between cards of equal rank");
    }
    return tiers;
  }

  /** The lines without titles, comments and notes. */
  static List<String> rowsOf(String text, Consumer<String> passedOver) {
    String joined = text.replaceAll("(?i),\\h*+(?=if\\b)", " ");
    SavedList list = SavedList.read(joined, TypedOrder::isLikeAnEntry, _ -> false);
    list.passedOver().forEach(passedOver);
    return list.rows().stream().map(row -> String.join(",", row.fields())).toList();
  }

  /** A text with "if" may be a misspelt situation, which no later check would miss. */
  static boolean isLikeAnEntry(String text) {
    return CardNames.isCardOrDish(text.replaceFirst("^[\\W\\d]+", ""))
        || Arrays.stream(text.split("\\P{L}+"))
            .anyMatch(word -> word.equalsIgnoreCase("if") || CardNames.isCardOrDish(word));
  }

  /** A line that names a tier is one item, after its number. The first line may have a label. */
  private List<String> itemsOf(String row, boolean first) {
    Matcher tier = TIER.matcher(row);
    Matcher label = LABEL.matcher(row);
    if (tier.lookingAt()) {
      List<String> names = NameIndex.split(row.substring(tier.end()), this::isTier);
      return List.of(tier.group().replaceAll("\\D", ""), String.join("=", names));
    }
    boolean labelled = first && label.lookingAt() && !isLikeAnEntry(label.group());
    return NameIndex.split(row.substring(labelled ? label.end() : 0), this::isTier);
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
