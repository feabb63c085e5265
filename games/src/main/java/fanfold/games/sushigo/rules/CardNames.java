package fanfold.games.sushigo.rules;

import static java.util.stream.Collectors.joining;

import fanfold.core.BadInput;
import java.util.List;
import java.util.Optional;

/** Looks names up among all cards, including those that are not in the current rule set. */
final class CardNames {
  private static final NameIndex<Card> CARDS =
      new NameIndex<>("card", List.of(Card.values()), Card::names);

  private CardNames() {}

  static boolean isCardOrDish(String name) {
    return CARDS.knows(name) || Dish.NAMES.knows(name);
  }

  /**
   * The error for a name that {@code known} lacks. It distinguishes a misspelling, a card of
   * another rule set, and a dish with several cards.
   */
  static BadInput unknownCardError(String name, NameIndex<?> known, Rules rules) {
    Optional<Card> card = CARDS.find(name);
    List<Card> meant =
        card.map(List::of).or(() -> Dish.NAMES.find(name).map(Dish::cards)).orElse(List.of());
    if (meant.isEmpty()) {
      return known.unknown(name);
    }
    Dish dish = meant.getFirst().dish();
    if (meant.stream().noneMatch(rules::has)) {
      return new BadInput(
          "the rule set %s has no %s".formatted(rules.name(), card.isEmpty() ? dish : card.get()));
    }
    if (card.isPresent()) {
      return new BadInput("an order ranks all cards of " + dish + " as one: write " + dish);
    }
    return new BadInput(
        meant.stream()
            .filter(rules::has)
            .map(Card::toString)
            .collect(joining(", ", dish + " has several cards; name one of ", "")));
  }
}
