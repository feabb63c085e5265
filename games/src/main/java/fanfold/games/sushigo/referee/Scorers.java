package fanfold.games.sushigo.referee;

import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Dish;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Scoring;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The referee's implementation of each {@link Scoring} rule. */
final class Scorers {
  static final int MAX_ICONS = 2 * Rules.MAX_ROUNDS * Rules.MAX_HAND_SIZE;
  private static final Card[][] FRUITS =
      Scoring.Fruit.ICONS.stream().map(cards -> cards.toArray(Card[]::new)).toArray(Card[][]::new);

  private Scorers() {}

  static Scorer of(List<Scoring> rules) {
    return Scorer.sumOf(rules.stream().map(Scorers::of).toList());
  }

  static Scorer of(Scoring scoring) {
    return switch (scoring) {
      case Scoring.ByCount rule -> byCount(rule.card(), tabulate(rule::pointsFor));
      case Scoring.Nigiri rule -> nigiri(rule);
      case Scoring.Places rule -> new Contest.Places(rule);
      case Scoring.Most rule -> new Contest.Most(rule);
      case Scoring.Uramaki rule -> (position, seat) -> uramaki(rule, position, seat);
      case Scoring.Onigiri rule -> onigiri(rule.points());
      case Scoring.Edamame rule -> (position, seat) -> edamame(rule, position, seat);
      case Scoring.SoySauce rule -> (position, seat) -> rule.points() * soySauce(position, seat);
      case Scoring.Tea rule -> (position, seat) -> rule.points() * tea(position.table(seat));
      case Scoring.Fruit rule -> fruit(tabulate(rule::pointsFor));
    };
  }

  /** A table's icons of the first, second or third fruit. */
  static int fruitIcons(int fruit, Table table) {
    int icons = 0;
    for (Card card : FRUITS[fruit]) {
      icons += table.count(card);
    }
    return icons;
  }

  private static int[] tabulate(IntUnaryOperator points) {
    return IntStream.rangeClosed(0, MAX_ICONS).map(points).toArray();
  }

  private static Scorer byCount(Card card, int[] points) {
    return (position, seat) -> points[position.table(seat).count(card)];
  }

  private static Scorer nigiri(Scoring.Nigiri rule) {
    int egg = rule.pointsFor(Card.EGG);
    int salmon = rule.pointsFor(Card.SALMON);
    int squid = rule.pointsFor(Card.SQUID);
    return (position, seat) -> {
      Table table = position.table(seat);
      int points =
          egg * table.count(Card.EGG)
              + salmon * table.count(Card.SALMON)
              + squid * table.count(Card.SQUID);
      for (int rest = table.dipped(); rest != 0; rest &= rest - 1) {
        points += (rule.wasabiFactor() - 1) * rule.pointsFor(table.face(Table.first(rest)));
      }
      return points;
    };
  }

  private static int uramaki(Scoring.Uramaki rule, Position position, int seat) {
    int prize = rule.prizeAfter(position.uramakiPrizesClaimed());
    int toMatch = Math.max(1, position.mostRivalIcons(Dish.URAMAKI, seat));
    int own = position.table(seat).icons(Dish.URAMAKI);
    return position.uramakiPoints(seat) + (own >= toMatch ? prize : 0);
  }

  /**
   * Sorts the counts of the four shapes. The gap between the kth largest count and the next is the
   * number of groups with exactly k shapes.
   */
  private static Scorer onigiri(List<Integer> byShapes) {
    int[] points = byShapes.stream().mapToInt(Integer::intValue).toArray();
    return (position, seat) -> {
      Table table = position.table(seat);
      int a = table.count(Card.ONIGIRI_CIRCLE);
      int b = table.count(Card.ONIGIRI_TRIANGLE);
      int c = table.count(Card.ONIGIRI_SQUARE);
      int d = table.count(Card.ONIGIRI_FLAT);
      int most = Math.max(Math.max(a, b), Math.max(c, d));
      int fewest = Math.min(Math.min(a, b), Math.min(c, d));
      int middle = Math.min(Math.max(a, b), Math.max(c, d));
      int otherMiddle = Math.max(Math.min(a, b), Math.min(c, d));
      int second = Math.max(middle, otherMiddle);
      int third = Math.min(middle, otherMiddle);
      return (most - second) * points[0]
          + (second - third) * points[1]
          + (third - fewest) * points[2]
          + fewest * points[3];
    };
  }

  private static int edamame(Scoring.Edamame rule, Position position, int seat) {
    int own = position.table(seat).count(Card.EDAMAME);
    int holders = 0;
    for (int each = 0; each < position.players(); each++) {
      holders += Math.min(1, position.table(each).count(Card.EDAMAME));
    }
    return own * rule.points() * Math.min(holders - 1, rule.mostRivals());
  }

  private static int soySauce(Position position, int seat) {
    int most = 0;
    for (int each = 0; each < position.players(); each++) {
      most = Math.max(most, position.table(each).colours());
    }
    Table table = position.table(seat);
    return table.count(Card.SOY_SAUCE) * (1 + Integer.signum(table.colours() - most));
  }

  private static int tea(Table table) {
    int teas = table.count(Card.TEA);
    if (teas == 0) {
      return 0;
    }
    byte[] groups = new byte[Dish.KINDS];
    int biggest = 0;
    for (int rest = table.faceUp(); rest != 0; rest &= rest - 1) {
      biggest = Math.max(biggest, ++groups[table.face(Table.first(rest)).colour()]);
    }
    return teas * biggest;
  }

  private static Scorer fruit(int[] points) {
    return (position, seat) -> {
      Table table = position.table(seat);
      return points[fruitIcons(0, table)]
          + points[fruitIcons(1, table)]
          + points[fruitIcons(2, table)];
    };
  }
}
