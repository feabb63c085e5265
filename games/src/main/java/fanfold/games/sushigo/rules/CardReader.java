package fanfold.games.sushigo.rules;

import fanfold.core.Counts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads a hand or a table as people type it. A card may have a count, as in {@code 2 sashimi} or
 * {@code sashimi x2}, and {@code squid on wasabi} is both cards.
 */
public final class CardReader {
  private static final int MAX_COUNT = 99;
  private static final List<Pattern> COUNTED =
      List.of(
          Pattern.compile("(?i)(?<count>\\d+)\\h*+[x×*]?\\h*+(?<card>\\p{L}.*)"),
          Pattern.compile("(?i)(?<card>.+)[x×*]\\h*(?<count>\\d+)"));
  private static final Pattern NUMBERED = Pattern.compile("^\\d+[.)]");
  private static final Pattern ON_WASABI = Pattern.compile("(?i)(.+)[\\h-]on[\\h-]wasabi");

  private final Rules rules;
  private final NameIndex<Card> cards;

  /** Creates a reader that accepts these kinds of card. */
  public CardReader(Rules rules, List<Card> kinds) {
    this.rules = rules;
    cards = new NameIndex<>("card", kinds, Card::names);
  }

  /** The list may be empty, or say {@code none}. */
  public List<Card> read(String list) {
    if (NameIndex.normalize(list).equals("none")) {
      return List.of();
    }
    List<Card> read = new ArrayList<>();
    for (String item : NameIndex.split(list, cards::knows)) {
      read.addAll(counted(NUMBERED.matcher(item).replaceFirst("").strip()));
    }
    return List.copyOf(read);
  }

  private List<Card> counted(String item) {
    for (Pattern form : COUNTED) {
      Matcher counted = form.matcher(item);
      if (counted.matches()) {
        int count = (int) Counts.parse("a count", counted.group("count"), 0, MAX_COUNT);
        return Collections.nCopies(count, stack(counted.group("card").strip())).stream()
            .flatMap(List::stream)
            .toList();
      }
    }
    return stack(item);
  }

  private List<Card> stack(String name) {
    Matcher dipped = ON_WASABI.matcher(name);
    return dipped.matches() ? List.of(card("wasabi"), card(dipped.group(1))) : List.of(card(name));
  }

  private Card card(String name) {
    return cards.find(name).orElseThrow(() -> CardNames.unknownCardError(name, cards, rules));
  }
}
