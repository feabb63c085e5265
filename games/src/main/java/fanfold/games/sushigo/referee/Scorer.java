package fanfold.games.sushigo.referee;

import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Dish;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Scoring;
import fanfold.games.sushigo.rules.Scoring.Ties;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Says what one seat would get under a scoring rule, if the tables stayed as they are. */
final class Scorer {
  private static final Card[] SHAPES = Dish.ONIGIRI.cards().toArray(Card[]::new);
  private static final Card[] NIGIRI = Dish.NIGIRI.cards().toArray(Card[]::new);
  private static final Card[][] FRUITS =
      Scoring.Fruit.ICONS.stream().map(cards -> cards.toArray(Card[]::new)).toArray(Card[][]::new);

  private static final int MOST_CARDS = Rules.MAX_ROUNDS * Rules.MAX_HAND_SIZE * 2;

  // What so many of a card are worth by themselves, worked out once.
  private final int[][] worth = new int[Card.KINDS][];

  Scorer(Rules rules) {
    for (Scoring scoring : rules.scoring()) {
      if (scoring instanceof Scoring.ByCount rule) {
        tabulate(rule.card(), rule::pointsFor);
      } else if (scoring instanceof Scoring.Nigiri rule) {
        Arrays.stream(NIGIRI).forEach(card -> tabulate(card, n -> n * rule.pointsFor(card)));
      }
    }
  }

  private void tabulate(Card card, IntUnaryOperator points) {
    worth[card.index()] = IntStream.rangeClosed(0, MOST_CARDS).map(points).toArray();
  }

  int points(Scoring scoring, Position position, int seat) {
    Table table = position.table(seat);
    return switch (scoring) {
      case Scoring.ByCount rule -> worth[rule.card().index()][table.count(rule.card())];
      case Scoring.Nigiri rule -> nigiri(rule, table);
      case Scoring.Places rule -> places(rule, position, seat);
      case Scoring.Most rule -> most(rule, position, seat);
      case Scoring.Uramaki rule -> uramaki(rule, position, seat);
      case Scoring.Onigiri rule -> onigiri(rule.points(), table);
      case Scoring.Edamame rule -> edamame(rule, position, seat);
      case Scoring.SoySauce rule -> rule.points() * soySauce(position, seat);
      case Scoring.Tea rule -> rule.points() * tea(table);
      case Scoring.Fruit rule -> fruit(rule, table);
    };
  }

  /** The most icons of a dish that any other seat has. */
  static int bestRival(Dish dish, Position position, int seat) {
    int most = 0;
    for (int rival = 0; rival < position.players(); rival++) {
      most = Math.max(most, rival == seat ? 0 : position.table(rival).icons(dish));
    }
    return most;
  }

  /** A table's icons of the first, second or third fruit. */
  static int fruitIcons(int fruit, Table table) {
    int icons = 0;
    for (Card card : FRUITS[fruit]) {
      icons += table.count(card);
    }
    return icons;
  }

  private int nigiri(Scoring.Nigiri rule, Table table) {
    int points = 0;
    for (Card card : NIGIRI) {
      points += worth[card.index()][table.count(card)];
    }
    for (int rest = table.dipped(); rest != 0; rest &= rest - 1) {
      points += (rule.wasabiFactor() - 1) * worth[table.face(Table.first(rest)).index()][1];
    }
    return points;
  }

  private static int places(Scoring.Places rule, Position position, int seat) {
    int own = position.table(seat).icons(rule.dish());
    int place = 0;
    for (int rival = 0; rival < position.players(); rival++) {
      int icons = position.table(rival).icons(rule.dish());
      if (icons > own
          && (rule.ties() == Ties.SPLIT || holders(icons, rule.dish(), position, rival) == 0)) {
        place++;
      }
    }
    if (own == 0 || place >= rule.prizes().size()) {
      return 0;
    }
    return share(rule.prizes().get(place), rule.ties(), own, rule.dish(), position);
  }

  private static int most(Scoring.Most rule, Position position, int seat) {
    int own = position.table(seat).count(rule.card());
    int most = own;
    int fewest = own;
    for (int rival = 0; rival < position.players(); rival++) {
      most = Math.max(most, position.table(rival).count(rule.card()));
      fewest = Math.min(fewest, position.table(rival).count(rule.card()));
    }
    int stake =
        most == fewest ? 0 : own == most ? rule.prize() : own == fewest ? -rule.penalty() : 0;
    return share(stake, rule.ties(), own, rule.dish(), position);
  }

  private static int share(int points, Ties ties, int icons, Dish dish, Position position) {
    return ties == Ties.FULL ? points : points / holders(icons, dish, position, position.players());
  }

  /** How many of the first so many seats have just this many icons. */
  private static int holders(int icons, Dish dish, Position position, int seats) {
    int holders = 0;
    for (int seat = 0; seat < seats; seat++) {
      holders += position.table(seat).icons(dish) == icons ? 1 : 0;
    }
    return holders;
  }

  private static int uramaki(Scoring.Uramaki rule, Position position, int seat) {
    int own = position.table(seat).icons(Dish.URAMAKI);
    boolean most = own > 0 && own >= bestRival(Dish.URAMAKI, position, seat);
    return position.uramakiWon(seat) + (most ? rule.prizeAfter(position.uramakiClaimed()) : 0);
  }

  private static int onigiri(List<Integer> pointsByShapes, Table table) {
    int points = 0;
    for (int group = 0, left = table.icons(Dish.ONIGIRI); left > 0; group++) {
      int shapes = 0;
      for (Card shape : SHAPES) {
        shapes += table.count(shape) > group ? 1 : 0;
      }
      points += pointsByShapes.get(shapes - 1);
      left -= shapes;
    }
    return points;
  }

  private static int edamame(Scoring.Edamame rule, Position position, int seat) {
    int own = position.table(seat).count(Card.EDAMAME);
    int rivals = position.players() - 1 - holders(0, Dish.EDAMAME, position, position.players());
    return own * rule.points() * Math.min(rivals, rule.mostRivals());
  }

  private static int soySauce(Position position, int seat) {
    int sauces = position.table(seat).count(Card.SOY_SAUCE);
    int own = sauces == 0 ? 0 : colours(position.table(seat));
    for (int rival = 0; rival < position.players() && sauces > 0; rival++) {
      if (rival != seat && colours(position.table(rival)) > own) {
        return 0;
      }
    }
    return sauces;
  }

  private static int colours(Table table) {
    int colours = 0;
    for (int rest = table.slots(); rest != 0; rest &= rest - 1) {
      Card face = table.face(Table.first(rest));
      colours |= face == Card.TURNED_OVER ? 0 : 1 << face.dish().colour().index();
    }
    return Integer.bitCount(colours);
  }

  private static int tea(Table table) {
    int teas = table.count(Card.TEA);
    if (teas == 0) {
      return 0;
    }
    byte[] groups = new byte[Dish.KINDS];
    int biggest = 0;
    for (int rest = table.slots(); rest != 0; rest &= rest - 1) {
      Card face = table.face(Table.first(rest));
      if (face != Card.TURNED_OVER) {
        biggest = Math.max(biggest, ++groups[face.dish().colour().index()]);
      }
    }
    return teas * biggest;
  }

  private static int fruit(Scoring.Fruit rule, Table table) {
    int points = 0;
    for (int fruit = 0; fruit < FRUITS.length; fruit++) {
      points += rule.pointsFor(fruitIcons(fruit, table));
    }
    return points;
  }
}
