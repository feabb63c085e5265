package fanfold.games.sushigo.advice;

import fanfold.core.BadInput;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.CardReader;
import fanfold.games.sushigo.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A table as a person lists it. A slash may part the desserts of earlier rounds from this round's
 * cards, as in {@code 3 ice-cream / egg}.
 *
 * @param cards all of them, in the order laid
 * @param kept how many are desserts of earlier rounds, if that is said. They are the first ones.
 */
record TypedTable(List<Card> cards, Optional<Integer> kept) {
  static TypedTable parse(String text, Rules rules) {
    CardReader reader = new CardReader(rules, rules.faces());
    List<List<Card>> parts = Stream.of(text.split("/", -1)).map(reader::read).toList();
    if (parts.size() > 2
        || (parts.size() == 2 && !parts.getFirst().stream().allMatch(Card::isDessert))) {
      throw new BadInput(
          "a table has at most one slash, with only the desserts of earlier rounds before it");
    } else if (parts.getLast().contains(Card.SPECIAL_ORDER)) {
      throw new BadInput("on a table, list a special order as the card that it copies");
    }
    // A menu or a takeout box counts as discarded, even if the person lists it.
    return new TypedTable(
        parts.stream().flatMap(List::stream).filter(Card::staysOnTable).toList(),
        parts.size() == 2 ? Optional.of(parts.getFirst().size()) : Optional.empty());
  }

  int desserts() {
    return (int) cards.stream().filter(Card::isDessert).count();
  }

  /** How many cards must be from earlier rounds, after so many turns of this one. */
  int fewestKept(int turns) {
    return kept.orElse(Math.max(0, cards.size() - turns));
  }

  /** Its first {@code count} desserts. */
  List<Card> firstDesserts(int count) {
    return cards.stream().filter(Card::isDessert).limit(count).toList();
  }

  /** Its cards without the first {@code count} desserts. */
  List<Card> besidesFirstDesserts(int count) {
    List<Card> rest = new ArrayList<>(cards);
    firstDesserts(count).forEach(rest::remove);
    return rest;
  }
}
