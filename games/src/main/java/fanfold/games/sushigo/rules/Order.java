package fanfold.games.sushigo.rules;

import static java.util.stream.Collectors.joining;

import fanfold.core.BadInput;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Every kind of card in a rule set, best first. Whoever plays by it takes the best in the hand. */
public record Order(List<Card> cards) implements Strategy {
  private static final Pattern SEPARATOR = Pattern.compile("[,;>\\t]|\\R");
  private static final Pattern LIST_NUMBER = Pattern.compile("^\\W*\\d+[.):]?");
  private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{N}]+");

  public Order {
    cards = List.copyOf(cards);
  }

  /**
   * Reads an order as people type it: in any letter case, {@code maki3} or {@code Maki 3}, numbered
   * or not, and separated by commas, semicolons, {@code >}, tabs or line ends.
   */
  public static Order parse(String text, Rules rules) {
    return parse(text, rules, List.of());
  }

  /** The other words are what else the text might have been meant as, for the error message. */
  static Order parse(String text, Rules rules, List<?> otherWords) {
    List<Card> known = rules.cards();
    List<String> spellings = known.stream().map(card -> letters(card.toString())).toList();
    List<Card> cards = new ArrayList<>();
    for (String entry : SEPARATOR.split(text, -1)) {
      String spelling = letters(LIST_NUMBER.matcher(entry).replaceFirst(""));
      if (spelling.isEmpty()) {
        continue;
      }
      int index = spellings.indexOf(spelling);
      if (index < 0) {
        throw unknownCard(entry.strip(), known, otherWords);
      }
      if (cards.contains(known.get(index))) {
        throw new BadInput("the order names " + known.get(index) + " twice");
      }
      cards.add(known.get(index));
    }
    List<Card> missing = known.stream().filter(card -> !cards.contains(card)).toList();
    if (!missing.isEmpty()) {
      throw new BadInput("the order leaves out " + join(missing, ", "));
    }
    return new Order(cards);
  }

  public Card bestOf(List<Card> hand) {
    return cards.stream().filter(hand::contains).findFirst().orElseThrow();
  }

  @Override
  public String toString() {
    return join(cards, ",");
  }

  /** The text without letter case, spaces and punctuation. */
  static String letters(String text) {
    return PUNCTUATION.matcher(text).replaceAll("").toLowerCase(Locale.ROOT);
  }

  private static BadInput unknownCard(String entry, List<Card> known, List<?> otherWords) {
    if (known.stream().filter(card -> letters(entry).contains(letters(card.toString()))).count()
        > 1) {
      return new BadInput("put commas between the cards in " + BadInput.quote(entry));
    }
    return BadInput.unknown(
        "card",
        entry,
        Stream.concat(known.stream(), otherWords.stream()).map(Object::toString).toList());
  }

  private static String join(List<Card> cards, String separator) {
    return cards.stream().map(Card::toString).collect(joining(separator));
  }
}
