package fanfold.games.sushigo.rules;

import static java.util.stream.Collectors.joining;

import fanfold.core.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A kind of card. Decks and hands are sorted in declaration order, so reordering the constants
 * changes seeded results.
 *
 * <p>A set of kinds is stored as a {@code long} that has the {@link #bit} of each.
 */
public enum Card {
  MAKI_1(Dish.MAKI, 1),
  MAKI_2(Dish.MAKI, 2),
  MAKI_3(Dish.MAKI, 3),
  SASHIMI(Dish.SASHIMI),
  EGG(Dish.NIGIRI),
  SALMON(Dish.NIGIRI),
  SQUID(Dish.NIGIRI),
  WASABI(Dish.WASABI),
  PUDDING(Dish.PUDDING),
  TEMPURA(Dish.TEMPURA),
  DUMPLING(Dish.DUMPLING),
  TOFU(Dish.TOFU),
  EEL(Dish.EEL),
  TEMAKI(Dish.TEMAKI),
  CHOPSTICKS(Dish.CHOPSTICKS),
  URAMAKI_3(Dish.URAMAKI, 3),
  URAMAKI_4(Dish.URAMAKI, 4),
  URAMAKI_5(Dish.URAMAKI, 5),
  ONIGIRI_CIRCLE(Dish.ONIGIRI),
  ONIGIRI_TRIANGLE(Dish.ONIGIRI),
  ONIGIRI_SQUARE(Dish.ONIGIRI),
  ONIGIRI_FLAT(Dish.ONIGIRI),
  EDAMAME(Dish.EDAMAME),
  MISO_SOUP(Dish.MISO_SOUP),
  SPOON(Dish.SPOON),
  MENU(Dish.MENU),
  TAKEOUT_BOX(Dish.TAKEOUT_BOX),
  SPECIAL_ORDER(Dish.SPECIAL_ORDER),
  SOY_SAUCE(Dish.SOY_SAUCE),
  TEA(Dish.TEA),
  ICE_CREAM(Dish.ICE_CREAM),
  TWO_WATERMELONS(Dish.FRUIT),
  TWO_ORANGES(Dish.FRUIT),
  TWO_PINEAPPLES(Dish.FRUIT),
  WATERMELON_ORANGE(Dish.FRUIT),
  WATERMELON_PINEAPPLE(Dish.FRUIT),
  ORANGE_PINEAPPLE(Dish.FRUIT),
  /** The back of a card that a takeout box has turned over. It is in no deck. */
  TURNED_OVER(Dish.TAKEOUT_BOX);

  private static final Card[] ALL = values();
  public static final int KINDS = ALL.length;

  /** The set of kinds that are desserts. */
  public static final long DESSERTS = setOf(Stream.of(ALL).filter(Card::isDessert).toList());

  private static final long[] BY_DISH =
      Stream.of(Dish.values()).mapToLong(dish -> setOf(dish.cards())).toArray();

  private final Dish dish;
  private final int icons;
  private final int colour;
  private final String word = Parameter.wordFor(this);

  Card(Dish dish) {
    this(dish, 1);
  }

  Card(Dish dish, int icons) {
    this.dish = dish;
    this.icons = icons;
    colour = dish.colour().index();
  }

  public static Card of(int index) {
    return ALL[index];
  }

  /** The first card in a set of kinds. */
  public static Card firstOf(long kinds) {
    return ALL[Long.numberOfTrailingZeros(kinds)];
  }

  /** The cards of a set of kinds, sorted. */
  public static List<Card> listOf(long kinds) {
    List<Card> cards = new ArrayList<>(Long.bitCount(kinds));
    for (long rest = kinds; rest != 0; rest &= rest - 1) {
      cards.add(firstOf(rest));
    }
    return cards;
  }

  public static long setOf(List<Card> cards) {
    return cards.stream().mapToLong(Card::bit).reduce(0, (a, b) -> a | b);
  }

  /** The set of a dish's kinds. */
  public static long setOf(Dish dish) {
    return BY_DISH[dish.index()];
  }

  public Dish dish() {
    return dish;
  }

  public boolean isDessert() {
    return dish.isDessert();
  }

  /** Whether it can lie on a table. A special order lies there only as the card that it copies. */
  public boolean staysOnTable() {
    return this != MENU && this != TAKEOUT_BOX && this != SPECIAL_ORDER;
  }

  /** A number for its background colour. */
  public int colour() {
    return colour;
  }

  /** The set of kinds that have its colour. */
  public long sameColour() {
    return dish == Dish.NIGIRI || this == WASABI ? setOf(Dish.NIGIRI) | WASABI.bit() : setOf(dish);
  }

  /** Its number of icons, which counts in a contest for the most of a dish, such as maki. */
  public int icons() {
    return icons;
  }

  /** Its index in arrays that have an element for each kind. */
  @SuppressWarnings("EnumOrdinal")
  public int index() {
    return ordinal();
  }

  public long bit() {
    return 1L << index();
  }

  /** The names that users may type for it, the canonical one first. */
  public List<String> names() {
    if (dish == Dish.NIGIRI) {
      return List.of(word, word + " nigiri", "nigiri " + word);
    } else if (dish == Dish.MAKI || dish == Dish.URAMAKI) {
      return List.of(
          word, dish + " roll " + icons(), dish + " rolls " + icons(), dish + " x" + icons());
    }
    return word.equals(dish.toString()) ? dish.names() : List.of(word);
  }

  @Override
  public String toString() {
    return word;
  }

  /** Such as {@code wasabi, squid, squid}. */
  public static String describe(List<Card> cards) {
    return cards.isEmpty() ? "empty" : cards.stream().map(Card::toString).collect(joining(", "));
  }
}
