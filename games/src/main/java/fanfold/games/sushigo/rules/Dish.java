package fanfold.games.sushigo.rules;

import fanfold.core.Parameter;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * What the rulebook calls a type of card. A dish has one or more {@link Card}s: maki has maki-1,
 * maki-2 and maki-3.
 */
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

  /** The categories from which a Party menu chooses its dishes. */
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

  /** Its index in arrays that have an element for each dish. */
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

  /** Whether its cards are equally good, so that an order ranks them as one entry. */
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

  /** The names that users may type for it, the canonical one first. */
  public List<String> names() {
    return Stream.of(toString(), otherName).filter(name -> !name.isEmpty()).toList();
  }

  @Override
  public String toString() {
    return Parameter.wordFor(this);
  }
}
