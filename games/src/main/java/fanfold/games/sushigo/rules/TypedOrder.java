package fanfold.games.sushigo.rules;

import fanfold.core.BadInput;
import fanfold.core.text.Headings;
import fanfold.core.text.SavedList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads an order as a person wrote it: a {@link SavedList} whose items are entries. */
record TypedOrder(NameIndex<Entry> entries, Rules rules) {
  private static final Pattern TIER = Pattern.compile("(?i)(?:tier ?\\w{1,2}|\\w{1,2}[ -]tier)\\b");
  private static final Pattern LABEL = Pattern.compile("(?:[^:]|(?<=\\d):(?=\\d\\d))*+:");
  private static final Pattern NUMBER =
      Pattern.compile("(?i)^(?:rank|\\W)*+(\\d++(?:\\.\\d+)?)(?:st|nd|rd|th)?[.):]?");
  private static final List<String> ICONS = List.of("one", "two", "three", "four", "five");
  private static final String COUNT = "(?<icons>[1-5]|" + String.join("|", ICONS) + ")";
  private static final String ROLLS = "(?<dish>(?:ura)?maki)(?:[ -]?rolls?)?+";

  // In "3 maki 2", the first number is that of the line.
  private static final List<Pattern> WITH_ICONS =
      Stream.of(
              ROLLS + "[ -]*+\\(?" + COUNT + "(?: (?:roll|icon)s?)?\\b\\)?",
              "(?<!\\w|\\w-|\\d\\.)" + COUNT + "(?: ?[x×])?[ -]?" + ROLLS + "\\b(?![ (x-]*+\\d)")
          .map(form -> Pattern.compile(form, Pattern.CASE_INSENSITIVE))
          .toList();
  private static final SavedList.Items ENTRIES =
      new SavedList.Items(
          TypedOrder::isLikeAnEntry, NUMBER.asMatchPredicate(), TypedOrder::columnsOf);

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
    // Numbers that do not just count the lines might be ranks or scores, so they are refused.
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
    // Drop a printed sheet's reminders, such as "(unless line 5 fits)". The order implies them.
    String joined =
        text.replaceAll("(?i)\\(unless line [\\d or]++fits\\)", "")
            .replaceAll("(?i),\\h*+(?=if\\b)", " ");
    SavedList list = new SavedList(joined, ENTRIES);
    list.passedOver().forEach(passedOver);
    return list.rows().stream()
        .map(row -> withIconsLast(String.join(",", list.fields(row))))
        .toList();
  }

  private static List<Integer> columnsOf(Headings headings) {
    List<Integer> cards = headings.matching("cards?|card name|name|dish|entry");
    List<Integer> ranks = headings.matching("rank|tier|priority|position|number|no\\.?|#");
    return cards.isEmpty() ? cards : Stream.concat(ranks.stream(), cards.stream()).toList();
  }

  /**
   * Writes "3 Maki rolls" and "three maki rolls" as maki-3, before a number is taken for a rank.
   */
  private static String withIconsLast(String row) {
    String text = row;
    for (Pattern form : WITH_ICONS) {
      text = form.matcher(text).replaceAll(TypedOrder::cardOf);
    }
    return text;
  }

  private static String cardOf(MatchResult rolls) {
    int word = ICONS.indexOf(rolls.group("icons").toLowerCase(Locale.ROOT));
    return rolls.group("dish") + "-" + (word < 0 ? rolls.group("icons") : String.valueOf(word + 1));
  }

  /**
   * Whether a text may be an entry, and so is not a note. Any text with "if" counts, since a
   * misspelt situation would otherwise be dropped unnoticed.
   */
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
    boolean labelled =
        first
            && label.lookingAt()
            && !isLikeAnEntry(label.group())
            && !NUMBER.matcher(label.group()).matches();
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
