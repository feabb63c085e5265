package fanfold.games.sushigo.table;

import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Dish;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Scoring;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The referee's implementation of the {@link Scoring} rules. Each kind of rule has a field and a
 * call of its own, which the JIT can inline. A list of scorers would need a virtual call for each.
 */
public final class RuleScorer implements Scorer {
  public static final int MAX_ICONS = 2 * Rules.MAX_ROUNDS * Rules.MAX_HAND_SIZE;

  /** For each fruit, the indexes of the cards that show it, once for each icon. */
  private static final int[][] FRUITS =
      Scoring.Fruit.ICONS.stream()
          .map(cards -> cards.stream().mapToInt(Card::index).toArray())
          .toArray(int[][]::new);

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record ByCount(int card, int[] points) {}

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Nigiri(int[] points, int wasabiFactor) {}

  private final ByCount[] byCount;
  private final Contest[] contests;
  private final long colourCards;
  private @Nullable Nigiri nigiri;
  private Scoring.@Nullable Uramaki uramaki;
  private int @Nullable [] onigiri;
  private Scoring.@Nullable Edamame edamame;
  private Scoring.@Nullable SoySauce soySauce;
  private Scoring.@Nullable Tea tea;
  private int @Nullable [] fruit;

  public RuleScorer(List<Scoring> rules) {
    List<ByCount> counted = new ArrayList<>();
    List<Contest> compared = new ArrayList<>();
    for (Scoring scoring : rules) {
      switch (scoring) {
        case Scoring.ByCount rule ->
            counted.add(new ByCount(rule.card().index(), tabulate(rule::pointsFor)));
        case Scoring.Places rule -> compared.add(new Contest.Places(rule));
        case Scoring.Most rule -> compared.add(new Contest.Most(rule));
        case Scoring.Nigiri rule ->
            nigiri =
                new Nigiri(
                    Stream.of(Card.values()).mapToInt(rule::pointsFor).toArray(),
                    rule.wasabiFactor());
        case Scoring.Uramaki rule -> uramaki = rule;
        case Scoring.Onigiri rule ->
            onigiri = rule.points().stream().mapToInt(each -> each).toArray();
        case Scoring.Edamame rule -> edamame = rule;
        case Scoring.SoySauce rule -> soySauce = rule;
        case Scoring.Tea rule -> tea = rule;
        case Scoring.Fruit rule -> fruit = tabulate(rule::pointsFor);
      }
    }
    byCount = counted.toArray(ByCount[]::new);
    contests = compared.toArray(Contest[]::new);
    colourCards =
        (soySauce == null ? 0 : Card.SOY_SAUCE.bit()) | (tea == null ? 0 : Card.TEA.bit());
  }

  /** A table's icons of the first, second or third fruit. */
  public static int fruitIcons(int fruit, Table table) {
    int[] cards = FRUITS[fruit];
    return table.count(cards[0])
        + table.count(cards[1])
        + table.count(cards[2])
        + table.count(cards[3]);
  }

  @Override
  public int points(Table table) {
    int points = pointsForColours(table);
    for (ByCount rule : byCount) {
      points += rule.points[table.count(rule.card)];
    }
    for (Contest contest : contests) {
      points += contest.points(table);
    }
    points += nigiri == null ? 0 : nigiri(nigiri, table);
    points += uramaki == null ? 0 : uramaki(uramaki, table);
    points += onigiri == null ? 0 : onigiri(onigiri, table);
    points += edamame == null ? 0 : edamame(edamame, table);
    points += fruit == null ? 0 : fruit(fruit, table);
    return points;
  }

  /** The points of soy sauce and tea, which any card can change. */
  public int pointsForColours(Table table) {
    if ((table.faces() & colourCards) == 0) {
      return 0;
    }
    return (soySauce == null ? 0 : soySauce.points() * soySauce(table))
        + (tea == null ? 0 : tea.points() * tea(table));
  }

  private static int[] tabulate(IntUnaryOperator points) {
    return IntStream.rangeClosed(0, MAX_ICONS).map(points).toArray();
  }

  private static int nigiri(Nigiri rule, Table table) {
    int points =
        rule.points[Card.EGG.index()] * table.count(Card.EGG)
            + rule.points[Card.SALMON.index()] * table.count(Card.SALMON)
            + rule.points[Card.SQUID.index()] * table.count(Card.SQUID);
    for (int rest = table.dipped(); rest != 0; rest &= rest - 1) {
      points += (rule.wasabiFactor - 1) * rule.points[table.laidAs(Table.first(rest))];
    }
    return points;
  }

  private static int uramaki(Scoring.Uramaki rule, Table table) {
    int prize = rule.prizeAfter(table.uramakiPrizesGone());
    int toMatch = Math.max(1, table.mostRivalIcons(Dish.URAMAKI));
    int own = table.icons(Dish.URAMAKI);
    return table.uramakiPoints() + (own >= toMatch ? prize : 0);
  }

  /**
   * Sorts the counts of the four shapes. The gap between the kth largest count and the next is the
   * number of groups with exactly k shapes.
   */
  private static int onigiri(int[] points, Table table) {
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
  }

  private static int edamame(Scoring.Edamame rule, Table table) {
    int rivals = table.rivalsWithMore(Dish.EDAMAME, 0);
    return table.count(Card.EDAMAME) * rule.points() * Math.min(rivals, rule.mostRivals());
  }

  private static int soySauce(Table table) {
    int own = Colours.count(table);
    int most = own;
    for (Table rival = table.left(); rival != table; rival = rival.left()) {
      most = Math.max(most, Colours.count(rival));
    }
    return table.count(Card.SOY_SAUCE) * (1 + Integer.signum(own - most));
  }

  private static int tea(Table table) {
    int teas = table.count(Card.TEA);
    return teas == 0 ? 0 : teas * Colours.largestGroup(table);
  }

  private static int fruit(int[] points, Table table) {
    return points[fruitIcons(0, table)]
        + points[fruitIcons(1, table)]
        + points[fruitIcons(2, table)];
  }
}
