package fanfold.games.sushigo.table;

import fanfold.games.sushigo.rules.Dish;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Scoring;
import java.util.Arrays;

/** A dish that is scored by comparing the seats' icons, such as maki or pudding. */
sealed interface Contest extends Scorer {
  Dish dish();

  /** The points for so many icons, against a single rival with so many. */
  int pointsAgainstOne(int icons, int rivalsIcons);

  /** A seat's points if it had this many icons, and the others had what they have. */
  int pointsWith(int icons, Table table);

  @Override
  default int points(Table table) {
    return pointsWith(table.icons(dish()), table);
  }

  /** Implements {@link Scoring.Places}. */
  final class Places implements Contest {
    private final Dish dish;
    private final int[] prizes;
    private final boolean split;

    Places(Scoring.Places rule) {
      dish = rule.dish();
      prizes =
          Arrays.copyOf(
              rule.prizes().stream().mapToInt(Integer::intValue).toArray(), Rules.MAX_PLAYERS);
      split = rule.ties() == Scoring.Ties.SPLIT;
    }

    @Override
    public Dish dish() {
      return dish;
    }

    @Override
    public int pointsAgainstOne(int own, int rival) {
      return points(own, rival > own ? 1 : 0, rival > own ? 1 : 0, rival == own ? 2 : 1);
    }

    @Override
    public int pointsWith(int own, Table table) {
      int seatsAhead = 0;
      int tied = 1;
      long leadsOverThis = 0;
      for (Table rival = table.left(); rival != table; rival = rival.left()) {
        int lead = rival.icons(dish) - own;
        seatsAhead += lead > 0 ? 1 : 0;
        tied += lead == 0 ? 1 : 0;
        leadsOverThis |= lead > 0 ? 1L << lead : 0;
      }
      return points(own, seatsAhead, Long.bitCount(leadsOverThis), tied);
    }

    private int points(int own, int seatsAhead, int placesAhead, int tied) {
      int points = split ? prizes[seatsAhead] / tied : prizes[placesAhead];
      return own == 0 ? 0 : points;
    }
  }

  /** Implements {@link Scoring.Most}. */
  record Most(Dish dish, int prize, int penalty, boolean split) implements Contest {
    Most(Scoring.Most rule) {
      this(rule.dish(), rule.prize(), rule.penalty(), rule.ties() == Scoring.Ties.SPLIT);
    }

    @Override
    public int pointsAgainstOne(int own, int rival) {
      return points(own, Math.max(own, rival), Math.min(own, rival), rival == own ? 2 : 1);
    }

    @Override
    public int pointsWith(int own, Table table) {
      int most = own;
      int fewest = own;
      int tied = 1;
      for (Table rival = table.left(); rival != table; rival = rival.left()) {
        int count = rival.icons(dish);
        most = Math.max(most, count);
        fewest = Math.min(fewest, count);
        tied += count == own ? 1 : 0;
      }
      return points(own, most, fewest, tied);
    }

    private int points(int own, int most, int fewest, int tied) {
      // 1 for the most, -1 for the fewest, and 0 for neither or both.
      int first = Math.min(1, own - fewest) - Math.min(1, most - own);
      int stake = Math.max(0, first) * prize + Math.min(0, first) * penalty;
      return split ? stake / tied : stake;
    }
  }
}
