package fanfold.games.sushigo.rules;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Derives the {@linkplain Entry entries} that cover several cards. */
final class Groups {
  private static final String ANY = "any card";
  private static final List<Integer> GAINS = List.of(3, 4, 5, 6, 8);
  private static final int LATE_GAIN = 2;

  private Groups() {}

  static List<Entry> of(Rules rules) {
    List<Entry> groups = new ArrayList<>();
    for (Dish dish : Dish.values()) {
      List<Card> cards = dish.cards().stream().filter(rules::has).toList();
      if (cards.size() > 1 && !dish.ranksAsOne()) {
        Stream.concat(Situations.of(dish, rules).stream(), Stream.of(Situation.OfDish.values()))
            .forEach(situation -> groups.add(new Entry(cards, situation, "any " + dish)));
      }
    }
    acrossDishes(rules).stream()
        .filter(group -> group.cards().stream().map(Card::dish).distinct().count() > 1)
        .forEach(groups::add);
    return groups;
  }

  private static List<Entry> acrossDishes(Rules rules) {
    List<Entry> groups = new ArrayList<>();
    List<Card> inSets = rules.sets().stream().map(Scoring.ByCount::card).sorted().toList();
    for (Situation situation : Situation.OfSet.values()) {
      groups.add(new Entry(inSets, situation, ANY));
    }
    // An early lead in a contest says little about who will win it.
    Predicate<Card> contested =
        card -> card.dish().course() == Dish.Course.ROLL || card == Card.PUDDING;
    GAINS.forEach(gain -> groups.add(allBut(contested, new Situation.Scores(gain, false), rules)));
    groups.add(new Entry(rules.cards(), new Situation.Scores(LATE_GAIN, true), ANY));
    groups.add(
        allBut(
            card -> card.isDessert() || card == Card.MENU,
            Situation.Tactic.LATE_FOR_NOTHING,
            rules));
    return groups;
  }

  private static Entry allBut(Predicate<Card> leftOut, Situation situation, Rules rules) {
    String others =
        rules.cards().stream()
            .filter(leftOut)
            .map(card -> card.dish().toString())
            .distinct()
            .collect(joining(" or "));
    return new Entry(
        rules.cards().stream().filter(leftOut.negate()).toList(),
        situation,
        others.isEmpty() ? ANY : ANY + " but " + others);
  }
}
