package fanfold.client.analysis.sushi;

import fanfold.core.Tally;
import fanfold.games.sushigo.rules.Entry;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Drops an order's least useful situations, until it fits on a cheat sheet. */
public final class ExceptionPruner {
  public static final int MOST_EXCEPTIONS = 8;

  private ExceptionPruner() {}

  /**
   * Plays the order without each exception, drops some of those that it misses least, and repeats.
   * It plays no more games than the budget.
   *
   * @param retune may rank the entries anew after each step
   */
  static Order prune(
      Order full, OrderStudies studies, Match match, long budget, UnaryOperator<Order> retune) {
    long sample = budget / Math.max(1, sizes(full).map(exceptions -> exceptions + 1).sum());
    Order order = full;
    while (order.exceptions().size() > MOST_EXCEPTIONS) {
      order = retune.apply(withoutLeastUseful(order, studies, match, sample));
    }
    return order;
  }

  /** How many times it drops some. */
  static int steps(Order full) {
    return (int) sizes(full).count();
  }

  private static IntStream sizes(Order full) {
    return IntStream.iterate(
        full.exceptions().size(), left -> left > MOST_EXCEPTIONS, left -> left - toDropOf(left));
  }

  /** Under half of the surplus at a time, since dropping one changes what the others are worth. */
  private static int toDropOf(int exceptions) {
    return Math.ceilDiv(2 * (exceptions - MOST_EXCEPTIONS), 5);
  }

  private static Order withoutLeastUseful(
      Order order, OrderStudies studies, Match match, long sample) {
    List<Entry> exceptions = order.exceptions();
    List<Order> changed = exceptions.stream().map(each -> order.without(List.of(each))).toList();
    // With no games to spare, none seems better than another.
    List<Tally> tallies = sample == 0 ? List.of() : studies.compare(match, changed, sample);
    Comparator<Integer> leastMissedFirst =
        Comparator.comparingDouble(
            i -> tallies.isEmpty() ? 0 : -OrderResult.WIN_SHARE.value(tallies.get(i)));
    return order.without(
        IntStream.range(0, exceptions.size())
            .boxed()
            .sorted(leastMissedFirst)
            .limit(toDropOf(exceptions.size()))
            .map(exceptions::get)
            .toList());
  }
}
