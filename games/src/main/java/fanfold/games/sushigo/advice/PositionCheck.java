package fanfold.games.sushigo.advice;

import fanfold.core.BadInput;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Dish;
import fanfold.games.sushigo.rules.Rules;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Refuses a position that cannot arise, and says why. */
record PositionCheck(VisiblePosition position) {
  /** These cards may be discarded, which leaves a table with fewer cards than there were turns. */
  private static final Set<Dish> DISCARDED =
      Set.of(
          Dish.MISO_SOUP,
          Dish.URAMAKI,
          Dish.SPOON,
          Dish.MENU,
          Dish.TAKEOUT_BOX,
          Dish.SPECIAL_ORDER);

  void run() {
    Rules rules = position.rules();
    int size = position.hand().size();
    require(
        size >= 1 && size <= rules.handSize(),
        "a hand has 1 to %s cards, not %s",
        rules.handSize(),
        size);
    require(
        position.round() >= 1 && position.round() <= rules.rounds(),
        "%s has %s, so there is no round %s",
        rules.name(),
        count(rules.rounds(), "round"),
        position.round());
    require(
        position.scores().size() == rules.players(),
        "%s players need %s scores, not %s",
        rules.players(),
        rules.players(),
        position.scores().size());
    require(
        position.round() > 1
            || rules.has(Card.URAMAKI_3)
            || position.scores().stream().allMatch(score -> score == 0),
        "nobody has a score in round 1; say which round it is");
    for (int seat = 0; seat < rules.players(); seat++) {
      String whose = seat == 0 ? "your" : "rival " + seat + "'s";
      position
          .hands()
          .get(seat)
          .ifPresent(
              hand ->
                  require(
                      hand.size() == size,
                      "%s hand has %s, but yours has %s",
                      whose,
                      count(hand.size(), "card"),
                      size));
      position.tables().get(seat).ifPresent(table -> checkTable(table, whose));
    }
    List<Card> inSight =
        Stream.concat(position.hands().stream(), position.tables().stream())
            .flatMap(Optional::stream)
            .flatMap(List::stream)
            .toList();
    for (Card card : rules.cards()) {
      int seen = Collections.frequency(inSight, card);
      require(
          seen <= rules.copiesOf(card) + rules.copiesOf(Card.SPECIAL_ORDER),
          "the deck has only %s of %s, but the hands and tables show %s",
          rules.copiesOf(card),
          card,
          seen);
    }
  }

  private void checkTable(List<Card> table, String whose) {
    Rules rules = position.rules();
    int turns = position.turn();
    String situation =
        "with %s in the hand, everyone has had %s in this round, but %s table"
            .formatted(count(position.hand().size(), "card"), count(turns, "pick"), whose);
    long others = table.stream().filter(card -> !card.isDessert()).count();
    int discardable =
        rules.cards().stream()
            .filter(card -> DISCARDED.contains(card.dish()))
            .mapToInt(rules::copiesOf)
            .sum();
    require(others <= turns, "%s has %s besides desserts", situation, count((int) others, "card"));
    require(
        table.size() + discardable >= turns,
        "%s has only %s. List all of it, or leave it out",
        situation,
        count(table.size(), "card"));
    require(
        table.size() <= turns + (position.round() - 1) * rules.handSize(),
        "%s has %s. If some are desserts of earlier rounds, say which round it is",
        situation,
        count(table.size(), "card"));
  }

  private static String count(int count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private static void require(boolean holds, String problem, Object... values) {
    if (!holds) {
      throw new BadInput(problem.formatted(values));
    }
  }
}
