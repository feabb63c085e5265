package fanfold.games.sushigo.rules;

import java.util.List;

/**
 * A condition that changes what a card is worth, such as "a wasabi is waiting". At most one of a
 * card's situations holds at a time. The referee and the kernel each have their own tests for them.
 */
public sealed interface Situation {
  /** A pick is late when the hand has no more cards than this. */
  int LATE_HAND = 4;

  /** The text after {@code -if-} in an entry's name. */
  String suffix();

  /** The text after "if" on a cheat sheet, for a card of this dish. */
  String clause(Dish dish);

  /** Situations that are the same under all rules. */
  enum Simple implements Situation {
    /** The default, which applies when no situational entry of the order does. */
    ANY("", ""),
    ON_WASABI("on-wasabi", "a wasabi is waiting"),
    SPARE_WASABI("spare-or-late", "one is waiting or the hand is down to " + LATE_HAND + " cards"),
    LATE("late", "the hand is down to " + LATE_HAND + " cards"),
    SAME_SHAPE("same-shape", "you have that shape"),
    RIVAL_HAS_SOME("rival-has-some", "a rival has some"),
    NEW_FRUIT("new", "it shows a fruit that you lack");

    private final String suffix;
    private final String clause;

    Simple(String suffix, String clause) {
      this.suffix = suffix;
      this.clause = clause;
    }

    @Override
    public String suffix() {
      return suffix;
    }

    @Override
    public String clause(Dish dish) {
      return clause;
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
