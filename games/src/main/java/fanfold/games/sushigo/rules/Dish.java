package fanfold.games.sushigo.rules;

import fanfold.core.Parameter;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** What the rulebook calls a type of card. Its variants, such as maki-1 to maki-3, are cards. */
public enum Dish {
  NIGIRI(Course.NIGIRI),
  MAKI(Course.ROLL, "maki roll"),
  TEMAKI(Course.ROLL),
  URAMAKI(Course.ROLL),
  TEMPURA(Course.APPETIZER),
  SASHIMI(Course.APPETIZER),
  DUMPLING(Course.APPETIZER),
  TOFU(Course.APPETIZER),
  EEL(Course.APPETIZER),
  ONIGIRI(Course.APPETIZER),
  EDAMAME(Course.APPETIZER),
  MISO_SOUP(Course.APPETIZER, "miso"),
  WASABI(Course.SPECIAL),
  CHOPSTICKS(Course.SPECIAL, "chopstick"),
  SPOON(Course.SPECIAL),
  MENU(Course.SPECIAL),
  TAKEOUT_BOX(Course.SPECIAL, "takeout"),
  SPECIAL_ORDER(Course.SPECIAL),
  SOY_SAUCE(Course.SPECIAL, "soy"),
  TEA(Course.SPECIAL),
  PUDDING(Course.DESSERT),
  ICE_CREAM(Course.DESSERT, "green tea ice cream"),
  FRUIT(Course.DESSERT);

  /** The slots of a Party menu. */
  public enum Course {
    NIGIRI,
    ROLL,
    APPETIZER,
    SPECIAL,
    DESSERT
  }

  public static final int KINDS = values().length;
  public static final NameIndex<Dish> NAMES =
      new NameIndex<>("card", List.of(values()), Dish::names);

  private final Course course;
  private final String otherName;

  Dish(Course course) {
    this(course, "");
  }

  Dish(Course course, String otherName) {
    this.course = course;
    this.otherName = otherName;
  }

  /** Its place in arrays that hold something for each dish. */
  @SuppressWarnings("EnumOrdinal")
  public int index() {
    return ordinal();
  }

  public Course course() {
    return course;
  }

  /** Desserts stay on the table from round to round, and score when the game ends. */
  public boolean isDessert() {
    return course == Course.DESSERT;
  }

  /** Whether no variant is better than another, so that an order ranks them as one. */
  public boolean ranksAsOne() {
    return this == ONIGIRI || this == FRUIT;
  }

  /** The dish that stands for its background colour, which tea and soy sauce count. */
  public Dish colour() {
    return this == WASABI ? NIGIRI : this;
  }

  public List<Card> cards() {
    return Arrays.stream(Card.values())
        .filter(card -> card.dish() == this && card != Card.TURNED_OVER)
        .toList();
  }

  /** What people call it, its own name first. */
  public List<String> names() {
    return Stream.of(toString(), otherName).filter(name -> !name.isEmpty()).toList();
  }

  @Override
  public String toString() {
    return Parameter.wordFor(this);
  }
}
