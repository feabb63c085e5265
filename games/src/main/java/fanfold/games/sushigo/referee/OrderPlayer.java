package fanfold.games.sushigo.referee;

import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Dish;
import fanfold.games.sushigo.rules.Entry;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Scoring;
import fanfold.games.sushigo.rules.Situation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Chooses the card that ranks best in an order. */
final class OrderPlayer implements Player {
  private record Special(Situation situation, int tier) {}

  // A rank is a tier, a place in the shuffle that breaks ties, and the card itself, in one number.
  private static final int FIELD = 6;

  private final List<Card> kinds;
  private final boolean hasTies;
  private final Chances chances;
  private final int[] tiers = new int[Card.KINDS];
  private final Special[][] specials = new Special[Card.KINDS][0];
  private final int[] tieBreaks = new int[Card.KINDS];
  private long situational;

  OrderPlayer(Order order, Rules rules, Chances chances) {
    kinds = rules.cards();
    hasTies = order.hasTies();
    this.chances = chances;
    Arrays.fill(tiers, order.tiers().size());
    Arrays.setAll(tieBreaks, card -> card);
    for (int tier = 0; tier < order.tiers().size(); tier++) {
      for (Entry entry : order.tiers().get(tier)) {
        for (Card card : entry.cards()) {
          learn(card.index(), entry, tier);
        }
      }
    }
  }

  @Override
  public void startGame() {
    if (!hasTies) {
      return;
    }
    List<Card> shuffled = new ArrayList<>();
    kinds.forEach(card -> shuffled.add(chances.below(shuffled.size() + 1), card));
    for (int place = 0; place < shuffled.size(); place++) {
      int card = shuffled.get(place).index();
      tieBreaks[card] = place << FIELD | card;
    }
  }

  @Override
  public Card choose(Position position, int seat, long among) {
    int best = Integer.MAX_VALUE;
    for (long rest = among; rest != 0; rest &= rest - 1) {
      int card = Long.numberOfTrailingZeros(rest);
      int tier = (situational >> card & 1) == 0 ? tiers[card] : tierOf(card, position, seat);
      best = Math.min(best, tier << (2 * FIELD) | tieBreaks[card]);
    }
    return Card.of(best & ((1 << FIELD) - 1));
  }

  int tierOf(int card, Position position, int seat) {
    for (Special special : specials[card]) {
      if (holds(special.situation(), Card.of(card), position, seat)) {
        return special.tier();
      }
    }
    return tiers[card];
  }

  private void learn(int card, Entry entry, int tier) {
    if (entry.isPlain()) {
      tiers[card] = tier;
    } else {
      situational |= 1L << card;
      specials[card] = Arrays.copyOf(specials[card], specials[card].length + 1);
      specials[card][specials[card].length - 1] = new Special(entry.situation(), tier);
    }
  }

  private static boolean holds(Situation situation, Card card, Position position, int seat) {
    Table table = position.table(seat);
    Dish dish = card.dish();
    boolean late = position.cardsInHand() <= Situation.LATE_HAND;
    return switch (situation) {
      case Situation.Place place -> place.holds(table.count(card), position.cardsInHand());
      case Situation.SafeLead(int margin) ->
          table.icons(dish) >= Scorer.bestRival(dish, position, seat) + margin;
      case Situation.Reaches(int goal) -> table.icons(dish) + card.icons() >= goal;
      case Situation.Simple simple ->
          switch (simple) {
            case ANY -> true;
            case ON_WASABI -> table.hasEmptyWasabi();
            case SPARE_WASABI -> late || table.hasEmptyWasabi();
            case LATE -> late;
            case SAME_SHAPE -> table.count(card) > 0;
            case RIVAL_HAS_SOME -> Scorer.bestRival(dish, position, seat) > 0;
            case NEW_FRUIT -> showsNewFruit(card, table);
          };
    };
  }

  private static boolean showsNewFruit(Card card, Table table) {
    for (int fruit = 0; fruit < Scoring.Fruit.ICONS.size(); fruit++) {
      if (Scorer.fruitIcons(fruit, table) == 0 && Scoring.Fruit.ICONS.get(fruit).contains(card)) {
        return true;
      }
    }
    return false;
  }
}
