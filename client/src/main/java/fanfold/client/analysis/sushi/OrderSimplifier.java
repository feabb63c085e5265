package fanfold.client.analysis.sushi;

import fanfold.client.stats.Estimate;
import fanfold.core.Tally;
import fanfold.games.sushigo.rules.Entry;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * Turns an order into one that a person can learn. It drops the situations that matter least, joins
 * the neighbours that differ least, and then moves entries between the tiers while that helps.
 */
public final class OrderSimplifier {
  public static final int TIERS = 5;
  public static final int EXCEPTIONS = 5;

  private static final int MOVES = 3;

  /** About how many rounds it plays, for forecasts. */
  public static final int USUAL_ROUNDS = 20;

  private record Change(int index, Estimate gain) {}

  private final OrderStudies games;
  private final Match match;
  private final long budget;
  private long sample;

  private OrderSimplifier(OrderStudies games, Match match, long budget) {
    this.games = games;
    this.match = match;
    this.budget = budget;
  }

  /** Plays no more games than the budget. */
  static Order simplify(Order full, OrderStudies games, Match match, long budget) {
    return new OrderSimplifier(games, match, budget).simplify(full);
  }

  private Order simplify(Order full) {
    int situations = full.exceptions().size();
    int kept = full.entries().size() - Math.max(0, situations - EXCEPTIONS);
    // No step tries more changes than this allows for.
    sample = budget / (5 * situations + kept * (kept + 1) / 2 + MOVES * (kept * (TIERS - 1) + 1));
    Order sheet = moveEntries(joinTiers(dropExceptions(full)));
    ToIntFunction<Entry> tier = sheet.ranks();
    Comparator<Entry> asInFull = Comparator.comparingInt(full.ranks());
    return new Order(sheet.tiers().stream().map(t -> t.stream().sorted(asInFull).toList()).toList())
        .without(
            sheet.exceptions().stream()
                .filter(entry -> tier.applyAsInt(entry) == tier.applyAsInt(entry.plain()))
                .toList());
  }

  /** A third of the surplus at a time, since dropping one changes what the others are worth. */
  private Order dropExceptions(Order order) {
    List<Entry> exceptions = order.exceptions();
    if (exceptions.size() <= EXCEPTIONS) {
      return order;
    }
    return dropExceptions(
        order.without(
            bestFirst(order, exceptions.stream().map(e -> order.without(List.of(e))).toList())
                .stream()
                .limit(Math.ceilDiv(exceptions.size() - EXCEPTIONS, 3))
                .map(change -> exceptions.get(change.index()))
                .toList()));
  }

  private Order joinTiers(Order order) {
    if (order.tiers().size() <= TIERS) {
      return order;
    }
    List<Order> joined =
        IntStream.range(1, order.tiers().size())
            .mapToObj(tier -> order.moving(order.tiers().get(tier), tier - 1))
            .toList();
    return joinTiers(joined.get(bestFirst(order, joined).getFirst().index()));
  }

  private Order moveEntries(Order start) {
    Order order = start;
    for (int moves = 0; moves < MOVES && order.tiers().size() > 1; moves++) {
      List<Order> moved = movesOf(order);
      Change best = bestFirst(order, moved).getFirst();
      order = best.gain().low() > 0 ? moved.get(best.index()) : order;
    }
    return order;
  }

  private static List<Order> movesOf(Order order) {
    List<Order> moves = new ArrayList<>();
    for (int tier = 0; tier < order.tiers().size(); tier++) {
      for (Entry entry : order.entries()) {
        if (!order.tiers().get(tier).contains(entry)) {
          moves.add(order.moving(List.of(entry), tier));
        }
      }
    }
    return moves;
  }

  /** With no games to spare, no change seems better than another. */
  private List<Change> bestFirst(Order order, List<Order> changed) {
    List<Order> all = new ArrayList<>(changed);
    all.addFirst(order);
    List<Tally> tallies = sample == 0 ? List.of() : games.compare(match, all, sample);
    return IntStream.range(0, changed.size())
        .mapToObj(
            i ->
                new Change(
                    i,
                    tallies.isEmpty()
                        ? new Estimate(0, -1, 1)
                        : OrderResult.WIN_SHARE.difference(tallies.get(i + 1))))
        .sorted(Comparator.comparingDouble(change -> -change.gain().mean()))
        .toList();
  }
}
