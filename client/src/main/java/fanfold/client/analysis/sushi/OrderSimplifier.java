package fanfold.client.analysis.sushi;

import fanfold.client.analysis.sushi.Partitions.Run;
import fanfold.client.stats.Estimate;
import fanfold.core.Tally;
import fanfold.games.sushigo.rules.Entry;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * Turns an order into one that a person can learn. It drops the situations that matter least, cuts
 * the order into the tiers that lose least, and then moves entries between the tiers while that
 * helps.
 */
public final class OrderSimplifier {
  public static final int TIERS = 5;
  public static final int EXCEPTIONS = 5;

  /** How many ways to cut the order into tiers are played. */
  private static final int CUTS_TO_TRY = 40;

  private record Change(int index, Estimate gain) {}

  private final OrderStudies games;
  private final Match match;
  private final long sample;

  private OrderSimplifier(OrderStudies games, Match match, long sample) {
    this.games = games;
    this.match = match;
    this.sample = sample;
  }

  /** Plays no more games than the budget. */
  static Order simplify(Order full, OrderStudies games, Match match, long budget) {
    return new OrderSimplifier(games, match, sampleFor(full, budget)).simplify(full);
  }

  /** How many times it waits for results, for an order with these entries. */
  static int waits(Order full, long budget) {
    if (sampleFor(full, budget) == 0) {
      return 0;
    }
    int waits = movesFor(full);
    int left = full.exceptions().size();
    for (; left > EXCEPTIONS; left -= toDropOf(left)) {
      waits++;
    }
    int kept = full.entries().size() - full.exceptions().size() + left;
    return waits + (kept > TIERS ? 2 : 0);
  }

  /** Dropping situations leaves more entries out of place than cutting alone does. */
  private static int movesFor(Order full) {
    return full.isSituational() ? 4 : 2;
  }

  /** A third of the surplus at a time, since dropping one changes what the others are worth. */
  private static int toDropOf(int exceptions) {
    return Math.ceilDiv(exceptions - EXCEPTIONS, 3);
  }

  /** How many games each change plays. */
  private static long sampleFor(Order full, long budget) {
    int situations = full.exceptions().size();
    int kept = full.entries().size() - Math.max(0, situations - EXCEPTIONS);
    // No step tries more changes than this allows for.
    int toCut = kept * (kept - 1) / 2 + CUTS_TO_TRY + 2;
    return budget / (5 * situations + toCut + movesFor(full) * (kept * (TIERS - 1) + 1));
  }

  private Order simplify(Order full) {
    Order sheet = moveEntries(cutIntoTiers(dropExceptions(full)), movesFor(full));
    ToIntFunction<Entry> tier = sheet.ranks();
    Comparator<Entry> asInFull = Comparator.comparingInt(full.ranks());
    return new Order(sheet.tiers().stream().map(t -> t.stream().sorted(asInFull).toList()).toList())
        .without(
            sheet.exceptions().stream()
                .filter(entry -> tier.applyAsInt(entry) == tier.applyAsInt(entry.plain()))
                .toList());
  }

  private Order dropExceptions(Order order) {
    List<Entry> exceptions = order.exceptions();
    if (exceptions.size() <= EXCEPTIONS) {
      return order;
    }
    return dropExceptions(
        order.without(
            bestFirst(order, exceptions.stream().map(e -> order.without(List.of(e))).toList())
                .stream()
                .limit(toDropOf(exceptions.size()))
                .map(change -> exceptions.get(change.index()))
                .toList()));
  }

  /**
   * Measures what it loses to join each run of neighbouring ranks into one tier. The losses of
   * separate runs roughly add up, so that shows which few cuts of the whole order are worth
   * playing.
   */
  private Order cutIntoTiers(Order order) {
    int ranks = order.tiers().size();
    if (ranks <= TIERS) {
      return order;
    }
    List<Run> runs =
        Partitions.runsOf(ranks, TIERS).stream().filter(run -> run.size() > 1).toList();
    Map<Run, Double> losses = new HashMap<>();
    bestFirst(order, runs.stream().map(run -> joining(order, List.of(run))).toList())
        .forEach(change -> losses.put(runs.get(change.index()), -change.gain().mean()));
    List<Order> sheets =
        Partitions.cheapest(ranks, TIERS, run -> losses.getOrDefault(run, 0.0), CUTS_TO_TRY)
            .stream()
            .map(partition -> joining(order, partition))
            .toList();
    return sheets.get(bestFirst(order, sheets).getFirst().index());
  }

  /** The order with each of these runs of tiers, which go from the top down, made into one. */
  private static Order joining(Order order, List<Run> runs) {
    List<List<Entry>> tiers = new ArrayList<>(order.tiers());
    for (Run run : runs.reversed()) {
      List<List<Entry>> stretch = tiers.subList(run.from(), run.to());
      List<Entry> joined = stretch.stream().flatMap(List::stream).toList();
      stretch.clear();
      stretch.add(joined);
    }
    return new Order(tiers);
  }

  private Order moveEntries(Order start, int steps) {
    Order order = start;
    for (int step = 0; step < steps && order.tiers().size() > 1; step++) {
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
