package fanfold.games.sushigo.rules;

import java.util.List;

/** A condition that changes what a card is worth, such as "a wasabi is waiting". */
@SuppressWarnings("ImmutableEnumChecker") // The linter does not know that Words is immutable.
public sealed interface Situation {
  /** A pick is late when the hand has no more cards than this. */
  int LATE_HAND = 4;

  /** The text after {@code -if-} in an entry's name. */
  String suffix();

  /** The text after "if" on a cheat sheet, for a card of this dish. */
  String clause(Dish dish);

  /** At most one of a card's basic situations holds at a time. The kernel can test only those. */
  default boolean isBasic() {
    return !(this instanceof Tactical);
  }

  /** Whether it can only make a card better, so that its entry never ranks below the plain one. */
  default boolean onlyRaises() {
    return this instanceof Scores || this == OfSet.COMPLETES;
  }

  /** A {@link #suffix} and a {@link #clause}. */
  record Words(String suffix, String clause) {}

  /** A situation whose words are the same for every dish and under all rules. */
  sealed interface Worded extends Situation {
    Words words();

    @Override
    default String suffix() {
      return words().suffix();
    }

    @Override
    default String clause(Dish dish) {
      return words().clause();
    }
  }

  /** The situations that matter against players who pay attention. They may overlap. */
  sealed interface Tactical extends Situation {}

  /** Tactical situations that are the same under all rules. */
  enum Tactic implements Tactical, Worded {
    NEXT_HAS_WASABI("next-has-wasabi", "the next player has a wasabi waiting"),
    EARLY("early", "it is one of your first three picks"),
    FIRST_ROUND("first-round", "it is the first round"),
    LAST_ROUND("last-round", "it is the last round"),
    TAKES_LEAD("taking-lead", "it puts you in the lead"),
    FEWEST("fewest", "nobody has fewer than you"),
    LATE_FOR_NOTHING("late-for-nothing", "it scores nothing and " + Simple.LATE.words.clause);

    /** A pick is early up to this turn, counted from 0. */
    public static final int LAST_EARLY_TURN = 2;

    private final Words words;

    Tactic(String suffix, String clause) {
      words = new Words(suffix, clause);
    }

    @Override
    public Words words() {
      return words;
    }
  }

  /** How far a seat has got with the card's {@linkplain Rules#sets set}. */
  enum OfSet implements Tactical, Worded {
    COMPLETES("completing", "it completes a set"),

    BLOCKS("blocking", "the next player needs it to complete a set"),
    IN_REACH("in-reach", "you know of more in the hands than its set needs"),
    OUT_OF_REACH("out-of-reach", "you know that too few are left to complete its set");

    private final Words words;

    OfSet(String suffix, String clause) {
      words = new Words(suffix, clause);
    }

    @Override
    public Words words() {
      return words;
    }
  }

  /** Where else the card's dish is, which can matter for any dish. */
  enum OfDish implements Tactical, Worded {
    HAS_NONE("having-none", "you have none yet"),
    HAS_SOME("having-some", "you have some already"),
    NO_RIVAL_HAS_ANY("no-rival-has-any", "no rival has any"),
    ALONE("alone", "your hand has no other"),
    SEVERAL("several", "your hand has two or more");

    private final Words words;

    OfDish(String suffix, String clause) {
      words = new Words(suffix, clause);
    }

    boolean isOppositeOf(Situation other) {
      return switch (this) {
        case HAS_NONE -> other == HAS_SOME;
        case HAS_SOME -> other == HAS_NONE;
        case ALONE -> other == SEVERAL;
        case SEVERAL -> other == ALONE;
        case NO_RIVAL_HAS_ANY -> other == Simple.RIVAL_HAS_SOME;
      };
    }

    @Override
    public Words words() {
      return words;
    }
  }

  /** The card would add at least so many points at once, perhaps only in a late pick. */
  record Scores(int least, boolean late) implements Tactical {
    @Override
    public String suffix() {
      return (late ? "late-" : "") + "scoring-" + least;
    }

    @Override
    public String clause(Dish dish) {
      return "it scores %s or more%s"
          .formatted(least, late ? " and " + Simple.LATE.words.clause : "");
    }
  }

  /** The next player is one card short of a full set. */
  record Blocks(Scoring.ByCount set) implements Tactical {
    public boolean holds(int heldByNext) {
      int size = set.points().size();
      return (set.repeats() ? heldByNext % size : heldByNext) == size - 1;
    }

    @Override
    public String suffix() {
      return "blocking";
    }

    @Override
    public String clause(Dish dish) {
      return "the next player needs one more";
    }
  }

  /**
   * This hand and those that the player has passed in this round hold at least so many of the dish.
   */
  record Plentiful(int copies) implements Tactical {
    @Override
    public String suffix() {
      return "plentiful";
    }

    @Override
    public String clause(Dish dish) {
      return "you know of " + copies + " or more in the hands";
    }
  }

  /** Situations that are the same under all rules. */
  enum Simple implements Worded {
    /** The default, which applies when no situational entry of the order does. */
    ANY("", ""),
    ON_WASABI("on-wasabi", "a wasabi is waiting"),
    SPARE_WASABI("spare-or-late", "one is waiting or the hand is down to " + LATE_HAND + " cards"),
    LATE("late", "the hand is down to " + LATE_HAND + " cards"),
    SAME_SHAPE("same-shape", "you have that shape"),
    RIVAL_HAS_SOME("rival-has-some", "a rival has some"),
    NEW_FRUIT("new", "it shows a fruit that you lack");

    private final Words words;

    Simple(String suffix, String clause) {
      words = new Words(suffix, clause);
    }

    @Override
    public Words words() {
      return words;
    }
  }

  /** The card would be number {@code place} of its set. For place 1, the pick must also be late. */
  record NthInSet(int place, boolean orLater, Scoring.ByCount set) implements Situation {
    static final List<String> ORDINALS = List.of("first", "second", "third", "fourth");

    public boolean holds(int held, int cardsInHand) {
      int next = 1 + (set.repeats() ? held % set.points().size() : held);
      return (orLater ? next >= place : next == place) && (place > 1 || cardsInHand <= LATE_HAND);
    }

    @Override
    public String suffix() {
      return place == 1 ? "late-first" : ORDINALS.get(place - 1) + (orLater ? "-or-later" : "");
    }

    @Override
    public String clause(Dish dish) {
      return place == 1
          ? "it starts a set and " + Simple.LATE.clause(dish)
          : "it is your " + suffix().replace('-', ' ');
    }
  }

  /** The player has at least {@code margin} more icons than every rival. */
  record SafeLead(int margin) implements Situation {
    @Override
    public String suffix() {
      return "safe-lead";
    }

    @Override
    public String clause(Dish dish) {
      return "you have at least %s more%s than any rival"
          .formatted(margin, dish == Dish.MAKI ? " icons" : "");
    }
  }

  /** The card would bring the player's icons up to the goal. */
  record Reaches(int goal) implements Situation {
    @Override
    public String suffix() {
      return "reaching-goal";
    }

    @Override
    public String clause(Dish dish) {
      return "it takes you to " + goal + " icons";
    }
  }
}
