package fanfold.client.analysis.sushi;

import fanfold.core.Tally;
import fanfold.games.sushigo.rules.Entry;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Drops an order's least useful situations, until it fits on a cheat sheet and each earns its
 * place.
 */
public final class ExceptionPruner {
  public static final int MOST_EXCEPTIONS = 8;

  /** A line earns its place if the sheet wins this much less often without it. */
  private static final double LEAST_WORTH = 0.001;

  /** Two lines may each stand in for the other, so the first check drops only one. */
  private static final int CHECKS = 2;

  private record Worth(Entry line, double share) {}

  private ExceptionPruner() {}

  /**
   * Plays the order without each exception, drops some of those that it misses least, and repeats.
   * It plays no more games than the budget.
   */
  static Order prune(Order full, OrderStudies studies, Match match, long budget) {
    long samples = sizes(full).map(lines -> lines + 1).sum() + CHECKS * (MOST_EXCEPTIONS + 1L);
    long sample = budget / samples;
    Order order = full;
    while (order.exceptions().size() > MOST_EXCEPTIONS) {
      List<Worth> worths = leastFirst(order, studies, match, sample);
      order =
          order.without(worths.stream().limit(toDropOf(worths.size())).map(Worth::line).toList());
    }
    for (int check = 1; check <= CHECKS && order.isSituational() && sample > 0; check++) {
      List<Entry> idle =
          leastFirst(order, studies, match, sample).stream()
              .filter(worth -> worth.share() < LEAST_WORTH)
              .limit(check == CHECKS ? MOST_EXCEPTIONS : 1)
              .map(Worth::line)
              .toList();
      if (idle.isEmpty()) {
        break;
      }
      order = order.without(idle);
    }
    return order;
  }

  /** How many times it waits for games, at most. */
  static int steps(Order full) {
    return (int) sizes(full).count() + (full.isSituational() ? CHECKS : 0);
  }

  private static IntStream sizes(Order full) {
    return IntStream.iterate(
        full.exceptions().size(), left -> left > MOST_EXCEPTIONS, left -> left - toDropOf(left));
  }

  /**
   * Two fifths of the surplus, rounded up, since dropping one line changes what the others are
   * worth.
   */
  private static int toDropOf(int exceptions) {
    return Math.ceilDiv(2 * (exceptions - MOST_EXCEPTIONS), 5);
  }

  /** The order's exceptions, the least useful first. With a sample of 0, all count as equal. */
  private static List<Worth> leastFirst(
      Order order, OrderStudies studies, Match match, long sample) {
    List<Entry> lines = order.exceptions();
    List<Order> orders =
        Stream.concat(Stream.of(order), lines.stream().map(line -> order.without(List.of(line))))
            .toList();
    List<Tally> tallies = sample == 0 ? List.of() : studies.compare(match, orders, sample);
    return IntStream.range(0, lines.size())
        .mapToObj(
            i ->
                new Worth(
                    lines.get(i),
                    sample == 0 ? 0 : -OrderResult.WIN_SHARE.difference(tallies.get(i + 1)).mean()))
        .sorted(Comparator.comparingDouble(Worth::share))
        .toList();
  }
}
