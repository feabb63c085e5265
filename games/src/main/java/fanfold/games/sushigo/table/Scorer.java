package fanfold.games.sushigo.table;

import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Dish;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Scoring;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Scores a table as it and its rivals stand, under some {@link Scoring} rules. */
public final class Scorer {
  /** More of one card than a table can gather in a game. */
  public static final int MOST_CARDS = Rules.MAX_ROUNDS * Table.SLOTS;

  /** A card's points by how many are held. Looking them up is much quicker than the rule. */
  private static final class Counted {
    final Card card;
    final int[] points;

    Counted(Card card, IntUnaryOperator points) {
      this.card = card;
      this.points = IntStream.range(0, MOST_CARDS).map(points).toArray();
    }
  }

  private final Counted[] counted;
  private final int[] wasabiBonus = new int[Card.KINDS];
  private final Scoring[] others;

  public Scorer(List<Scoring> rules) {
    List<Counted> byCount = new ArrayList<>();
    List<Scoring> rest = new ArrayList<>();
    for (Scoring scoring : rules) {
      switch (scoring) {
        case Scoring.ByCount rule -> byCount.add(new Counted(rule.card(), rule::pointsFor));
        case Scoring.Nigiri rule -> {
          for (Card card : Dish.NIGIRI.cards()) {
            byCount.add(new Counted(card, count -> count * rule.pointsFor(card)));
            wasabiBonus[card.index()] = (rule.wasabiFactor() - 1) * rule.pointsFor(card);
          }
        }
        default -> rest.add(scoring);
      }
    }
    counted = byCount.toArray(Counted[]::new);
    others = rest.toArray(Scoring[]::new);
  }

  public int points(Table table) {
    int points = 0;
    for (Counted rule : counted) {
      points += rule.points[table.count(rule.card)];
    }
    for (int slot = 0; table.count(Card.WASABI) > 0 && slot < table.size(); slot++) {
      points += table.isOnWasabi(slot) ? wasabiBonus[table.face(slot).index()] : 0;
    }
    for (Scoring rule : others) {
      points += points(rule, table);
    }
    return points;
  }

  /** The sum of a table's leads over its rivals. */
  public int lead(Table table) {
    int own = points(table);
    int lead = 0;
    for (Table rival = table.left(); rival != table; rival = rival.left()) {
      lead += own - points(rival);
    }
    return lead;
  }

  private static int points(Scoring scoring, Table table) {
    return switch (scoring) {
      case Scoring.ByCount _, Scoring.Nigiri _ -> throw new AssertionError("looked up by count");
      case Scoring.Places rule -> places(rule, table.icons(rule.dish()), table);
      case Scoring.Most rule -> most(rule, table.count(rule.card()), table);
      case Scoring.Uramaki rule -> uramaki(rule, table);
      case Scoring.Onigiri rule -> onigiri(rule, table);
      case Scoring.Edamame rule -> edamame(rule, table);
      case Scoring.SoySauce rule -> soySauce(rule, table);
      case Scoring.Tea rule -> tea(rule, table);
      case Scoring.Fruit rule -> fruit(rule, table);
    };
  }

  /**
   * A table's icons of one fruit, given the {@linkplain Scoring.Fruit#ICONS cards that show it}.
   */
  public static int fruitIcons(List<Card> cards, Table table) {
    int icons = 0;
    for (int i = 0; i < cards.size(); i++) {
      icons += table.count(cards.get(i));
    }
    return icons;
  }

  /** A seat's prize if it had so many icons. */
  static int places(Scoring.Places rule, int icons, Table table) {
    int seatsAhead = 0;
    int tied = 1;
    long totalsAhead = 0;
    for (Table rival = table.left(); rival != table; rival = rival.left()) {
      int lead = rival.icons(rule.dish()) - icons;
      seatsAhead += lead > 0 ? 1 : 0;
      tied += lead == 0 ? 1 : 0;
      totalsAhead |= lead > 0 ? 1L << lead : 0;
    }
    if (icons == 0) {
      return 0;
    }
    return rule.ties() == Scoring.Ties.SPLIT
        ? rule.prizeAfter(seatsAhead) / tied
        : rule.prizeAfter(Long.bitCount(totalsAhead));
  }

  /** A seat's prize or penalty if it had so many cards. */
  static int most(Scoring.Most rule, int cards, Table table) {
    boolean hasMost = true;
    boolean hasFewest = true;
    int tied = 1;
    for (Table rival = table.left(); rival != table; rival = rival.left()) {
      int theirs = rival.count(rule.card());
      hasMost &= cards >= theirs;
      hasFewest &= cards <= theirs;
      tied += cards == theirs ? 1 : 0;
    }
    if (hasMost == hasFewest) {
      return 0;
    }
    int points = hasMost ? rule.prize() : -rule.penalty();
    return rule.ties() == Scoring.Ties.SPLIT ? points / tied : points;
  }

  /**
   * The points of the prizes already claimed, plus the next prize if the seat has the most icons
   * left.
   */
  private static int uramaki(Scoring.Uramaki rule, Table table) {
    int icons = table.icons(Dish.URAMAKI);
    boolean hasMost = icons > 0 && icons >= table.mostRivalIcons(Dish.URAMAKI);
    return table.uramakiPoints() + (hasMost ? rule.prizeAfter(table.uramakiPrizesGone()) : 0);
  }

  /** Each group takes one card of every shape that is left. */
  private static int onigiri(Scoring.Onigiri rule, Table table) {
    int points = 0;
    int left = table.icons(Dish.ONIGIRI);
    for (int taken = 0; left > 0; taken++) {
      int shapes =
          (table.count(Card.ONIGIRI_CIRCLE) > taken ? 1 : 0)
              + (table.count(Card.ONIGIRI_TRIANGLE) > taken ? 1 : 0)
              + (table.count(Card.ONIGIRI_SQUARE) > taken ? 1 : 0)
              + (table.count(Card.ONIGIRI_FLAT) > taken ? 1 : 0);
      points += rule.points().get(shapes - 1);
      left -= shapes;
    }
    return points;
  }

  private static int edamame(Scoring.Edamame rule, Table table) {
    int rivals = Math.min(table.rivalsWithMore(Dish.EDAMAME, 0), rule.mostRivals());
    return table.count(Card.EDAMAME) * rule.points() * rivals;
  }

  private static int soySauce(Scoring.SoySauce rule, Table table) {
    int cards = table.count(Card.SOY_SAUCE);
    return cards > 0 && hasMostColours(table) ? cards * rule.points() : 0;
  }

  private static boolean hasMostColours(Table table) {
    int own = table.colours();
    for (Table rival = table.left(); rival != table; rival = rival.left()) {
      if (rival.colours() > own) {
        return false;
      }
    }
    return true;
  }

  private static int tea(Scoring.Tea rule, Table table) {
    int cards = table.count(Card.TEA);
    return cards > 0 ? cards * rule.points() * table.largestColourGroup() : 0;
  }

  private static int fruit(Scoring.Fruit rule, Table table) {
    int points = 0;
    for (int fruit = 0; fruit < Scoring.Fruit.ICONS.size(); fruit++) {
      points += rule.pointsFor(fruitIcons(Scoring.Fruit.ICONS.get(fruit), table));
    }
    return points;
  }
}
