package fanfold.games.sushigo.rules;

import static fanfold.games.sushigo.rules.Card.ORANGE_PINEAPPLE;
import static fanfold.games.sushigo.rules.Card.TWO_ORANGES;
import static fanfold.games.sushigo.rules.Card.TWO_PINEAPPLES;
import static fanfold.games.sushigo.rules.Card.TWO_WATERMELONS;
import static fanfold.games.sushigo.rules.Card.WATERMELON_ORANGE;
import static fanfold.games.sushigo.rules.Card.WATERMELON_PINEAPPLE;

import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** A scoring rule, as data. The referee and the kernel each have their own implementation of it. */
public sealed interface Scoring {
  /** The dish that it scores. */
  Dish dish();

  /** What tied players get. */
  enum Ties {
    /** They divide the prize, rounding towards 0, and use up one place each. */
    SPLIT,
    /** Each gets the whole prize, and no place is skipped. */
    FULL
  }

  /**
   * Points by how many of a card the player has.
   *
   * @param points for one card, for two, and so on
   * @param repeats whether further cards start another set; if not, they add nothing
   */
  record ByCount(Card card, List<Integer> points, boolean repeats) implements Scoring {
    @Override
    public Dish dish() {
      return card.dish();
    }

    public int pointsFor(int count) {
      int size = points.size();
      int loose = repeats ? count % size : Math.min(count, size);
      int sets = repeats ? count / size : 0;
      return sets * points.getLast() + (loose == 0 ? 0 : points.get(loose - 1));
    }

    /** The points that one more card adds to so many. They can be negative. */
    public int gainAfter(int count) {
      return pointsFor(count + 1) - pointsFor(count);
    }

    /** How many cards score most, such as three sashimi or two tofu. */
    public int setSize() {
      return 1 + points.indexOf(Collections.max(points));
    }

    /** Whether the last of those cards scores more than all before it. */
    public boolean isSet() {
      return setSize() > 1 && gainAfter(setSize() - 1) > pointsFor(setSize() - 1);
    }
  }

  /** Points for each card, multiplied if an empty wasabi was waiting when it was laid. */
  record Nigiri(Map<Card, Integer> points, int wasabiFactor) implements Scoring {
    public Nigiri {
      points = Collections.unmodifiableMap(new EnumMap<>(points));
    }

    @Override
    public Dish dish() {
      return Dish.NIGIRI;
    }

    public int pointsFor(Card card) {
      return points.getOrDefault(card, 0);
    }
  }

  /** Prizes for the most icons, the second most, and so on. A player needs at least one icon. */
  record Places(Dish dish, List<Integer> prizes, Ties ties) implements Scoring {
    /** The prize for the place after so many others, or 0 if there is none. */
    public int prizeAfter(int places) {
      return places < prizes.size() ? prizes.get(places) : 0;
    }
  }

  /** A prize for the most of a card and a penalty for the fewest, unless all have equally many. */
  record Most(Card card, int prize, int penalty, Ties ties) implements Scoring {
    @Override
    public Dish dish() {
      return card.dish();
    }
  }

  /**
   * Prizes go to players as they reach {@code goal} icons. At the end of the round, the next prize
   * goes to the player with the most.
   */
  record Uramaki(int goal, List<Integer> prizes) implements Scoring {
    @Override
    public Dish dish() {
      return Dish.URAMAKI;
    }

    /** The next prize after {@code claimed} prizes are gone, or 0 if none is left. */
    public int prizeAfter(int claimed) {
      return claimed < prizes.size() ? prizes.get(claimed) : 0;
    }
  }

  /** Points for each group of one, two, three or four different shapes. */
  record Onigiri(List<Integer> points) implements Scoring {
    @Override
    public Dish dish() {
      return Dish.ONIGIRI;
    }
  }

  /**
   * Each card scores for each rival who has edamame, counting at most {@code mostRivals} rivals.
   */
  record Edamame(int points, int mostRivals) implements Scoring {
    @Override
    public Dish dish() {
      return Dish.EDAMAME;
    }
  }

  /** Each card scores if nobody has more colours. */
  record SoySauce(int points) implements Scoring {
    @Override
    public Dish dish() {
      return Dish.SOY_SAUCE;
    }
  }

  /** Each card scores for each card in the biggest group of one colour. */
  record Tea(int points) implements Scoring {
    @Override
    public Dish dish() {
      return Dish.TEA;
    }
  }

  /**
   * Points for each fruit by its number of icons, from 0 up. The last value covers higher counts.
   */
  record Fruit(List<Integer> points) implements Scoring {
    /** For each fruit, the cards that show it, once for each icon. */
    public static final List<List<Card>> ICONS =
        List.of(
            List.of(TWO_WATERMELONS, TWO_WATERMELONS, WATERMELON_ORANGE, WATERMELON_PINEAPPLE),
            List.of(TWO_ORANGES, TWO_ORANGES, WATERMELON_ORANGE, ORANGE_PINEAPPLE),
            List.of(TWO_PINEAPPLES, TWO_PINEAPPLES, WATERMELON_PINEAPPLE, ORANGE_PINEAPPLE));

    @Override
    public Dish dish() {
      return Dish.FRUIT;
    }

    public int pointsFor(int icons) {
      return points.get(Math.min(icons, points.size() - 1));
    }
  }
}
