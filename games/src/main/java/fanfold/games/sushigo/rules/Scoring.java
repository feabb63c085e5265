package fanfold.games.sushigo.rules;

import java.util.List;
import java.util.Map;

/** One way of earning points. The referee and the kernel each apply every kind of it once. */
public sealed interface Scoring {
  /** What a score sheet calls it. */
  String name();

  /** Points by how many of a card the player has. The last entry holds for any more. */
  record ByCount(Card card, List<Integer> points) implements Scoring {
    @Override
    public String name() {
      return card.toString();
    }

    public int pointsFor(int count) {
      return points.get(Math.min(count, points.size() - 1));
    }
  }

  /** Points for each card, multiplied if an empty wasabi was waiting when it was laid. */
  record Nigiri(Map<Card, Integer> points, int wasabiFactor) implements Scoring {
    @Override
    public String name() {
      return "nigiri";
    }
  }

  /**
   * Prizes for the most icons, the next most, and so on. It takes an icon to compete. Tied players
   * each get the whole prize, and no prize is skipped.
   */
  record Places(String name, Map<Card, Integer> icons, List<Integer> prizes) implements Scoring {}

  /** A prize for everyone with the most of a card, unless all have equally many. */
  record Most(Card card, int prize) implements Scoring {
    @Override
    public String name() {
      return card.toString();
    }
  }
}
