package fanfold.games.sushigo.rules;

import fanfold.games.sushigo.rules.Situation.NthInSet;
import fanfold.games.sushigo.rules.Situation.Simple;
import java.util.ArrayList;
import java.util.List;

/** Derives a dish's situations from the way in which it scores. */
final class Situations {
  private Situations() {}

  static List<Situation> of(Dish dish, Rules rules) {
    List<Situation> all = new ArrayList<>(basic(dish, rules));
    rules.scoring().stream()
        .filter(rule -> rule.dish() == dish)
        .forEach(rule -> all.addAll(tactical(rule, rules)));
    if (dish.isDessert() && rules.rounds() > 1) {
      all.addAll(List.of(Situation.Tactic.FIRST_ROUND, Situation.Tactic.LAST_ROUND));
    }
    if (dish != Dish.CHOPSTICKS || rules.usesChopsticks()) {
      all.add(Situation.Tactic.EARLY);
    }
    if (dish.ranksAsOne() || dish.cards().size() == 1) {
      all.addAll(List.of(Situation.OfDish.values()));
    }
    return all;
  }

  private static List<Situation> tactical(Scoring scoring, Rules rules) {
    return switch (scoring) {
      case Scoring.ByCount rule when rule.points().size() > 1 -> {
        int size = rule.points().size();
        boolean paysAtTheEnd =
            rule.pointsFor(size) - rule.pointsFor(size - 1) > Math.max(0, rule.pointsFor(size - 1));
        Situation plentiful = new Situation.Plentiful(Math.clamp(size + 1L, 3, 4));
        List<Situation> all = new ArrayList<>(List.of(plentiful));
        if (paysAtTheEnd) {
          all.addFirst(new Situation.Blocks(rule));
        }
        if (rule.isSet()) {
          all.addAll(List.of(Situation.OfSet.IN_REACH, Situation.OfSet.OUT_OF_REACH));
        }
        yield all;
      }
      case Scoring.ByCount rule when rule.card() == Card.MISO_SOUP ->
          List.of(new Situation.Plentiful(3));
      case Scoring.Nigiri _ when rules.has(Card.WASABI) ->
          List.of(Situation.Tactic.NEXT_HAS_WASABI);
      case Scoring.Most rule when rule.penalty() > 0 ->
          List.of(Situation.Tactic.TAKES_LEAD, Situation.Tactic.FEWEST);
      case Scoring.Places _, Scoring.Most _ -> List.of(Situation.Tactic.TAKES_LEAD);
      default -> List.of();
    };
  }

  private static List<Situation> basic(Dish dish, Rules rules) {
    return switch (dish) {
      case WASABI -> List.of(Simple.SPARE_WASABI);
      case CHOPSTICKS -> rules.usesChopsticks() ? List.of(Simple.LATE) : List.of();
      case SPOON, TAKEOUT_BOX, SPECIAL_ORDER, SOY_SAUCE, TEA -> List.of(Simple.LATE);
      default ->
          rules.scoring().stream()
              .filter(rule -> rule.dish() == dish)
              .flatMap(rule -> of(rule, rules).stream())
              .toList();
    };
  }

  private static List<Situation> of(Scoring scoring, Rules rules) {
    return switch (scoring) {
      case Scoring.ByCount rule -> places(rule);
      case Scoring.Nigiri _ -> rules.has(Card.WASABI) ? List.of(Simple.ON_WASABI) : List.of();
      case Scoring.Places _, Scoring.Most _ -> List.of(safeLead(scoring.dish()));
      case Scoring.Uramaki rule -> List.of(new Situation.Reaches(rule.goal()));
      case Scoring.Onigiri _ -> List.of(Simple.SAME_SHAPE);
      case Scoring.Edamame _ -> List.of(Simple.RIVAL_HAS_SOME);
      case Scoring.Fruit _ -> List.of(Simple.NEW_FRUIT);
      case Scoring.SoySauce _, Scoring.Tea _ -> List.of();
    };
  }

  /** A lead is safe if no single card lets a rival catch up. */
  private static Situation safeLead(Dish dish) {
    return new Situation.SafeLead(
        1 + dish.cards().stream().mapToInt(Card::icons).max().orElseThrow());
  }

  private static List<Situation> places(Scoring.ByCount rule) {
    List<Situation> places = new ArrayList<>();
    if (rule.pointsFor(1) <= 0 && !rule.dish().isDessert()) {
      places.add(new NthInSet(1, false, rule));
    }
    int distinct = rule.points().size() + (rule.repeats() ? 0 : 1);
    int last = Math.min(distinct, NthInSet.ORDINALS.size());
    for (int place = 2; place <= last; place++) {
      places.add(new NthInSet(place, place == last && (last < distinct || !rule.repeats()), rule));
    }
    return places;
  }
}
