package fanfold.client.analysis.sushi;

import fanfold.client.analysis.sushi.OrderStudies.Table;
import fanfold.client.stats.Estimate;
import fanfold.core.Tally;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;

/**
 * Each of some orders against a table full of each. Orders go by their index.
 *
 * @param byOpponent for each opponent, every order's tally
 */
public record Tournament(int players, List<List<Tally>> byOpponent) {
  /** Plays several tournaments side by side, each on deals of its own. */
  static List<Tournament> play(
      int tournaments, List<Order> orders, Match match, OrderStudies studies, long gamesEach) {
    List<Table> tables =
        orders.stream().map(rival -> new Table(match.against(rival), orders, gamesEach)).toList();
    return studies
        .compareAll(
            Collections.nCopies(tournaments, tables).stream().flatMap(List::stream).toList())
        .stream()
        .gather(Gatherers.windowFixed(tables.size()))
        .map(byOpponent -> new Tournament(match.rules().players(), byOpponent))
        .toList();
  }

  public Tally tally(int order, int opponent) {
    return byOpponent.get(opponent).get(order);
  }

  public Estimate share(int order, int opponent) {
    return OrderResult.WIN_SHARE.level(tally(order, opponent));
  }

  /** The opponent against which an order wins least. It is the order itself only if it is alone. */
  int strongestAgainst(int order) {
    return IntStream.range(0, byOpponent.size())
        .filter(opponent -> opponent != order)
        .boxed()
        .min(Comparator.comparingDouble(opponent -> share(order, opponent).mean()))
        .orElse(order);
  }

  /**
   * Orders that each beat the next, with the last beating the first; empty if there are none. Of
   * several such cycles, it is the one whose closest win is clearest.
   */
  List<Integer> cycle() {
    List<List<Integer>> cycles = new ArrayList<>();
    IntStream.range(0, byOpponent.size()).forEach(first -> extend(List.of(first), cycles));
    return cycles.stream().max(Comparator.comparingDouble(this::closestWin)).orElse(List.of());
  }

  /** Whether every win of a cycle is beyond doubt here. */
  boolean confirms(List<Integer> cycle) {
    return closestWin(cycle) > 0;
  }

  private void extend(List<Integer> path, List<List<Integer>> cycles) {
    if (path.size() > 2 && edge(path.getLast(), path.getFirst()) > 0) {
      cycles.add(path);
    }
    for (int next = path.getFirst() + 1; next < byOpponent.size(); next++) {
      if (!path.contains(next) && edge(path.getLast(), next) > 0) {
        List<Integer> longer = new ArrayList<>(path);
        longer.add(next);
        extend(longer, cycles);
      }
    }
  }

  private double closestWin(List<Integer> cycle) {
    return IntStream.range(0, cycle.size())
        .mapToDouble(i -> edge(cycle.get(i), cycle.get((i + 1) % cycle.size())))
        .min()
        .orElse(0);
  }

  /**
   * One order beats another if it surely wins more than a fair share at a table of the other. At a
   * large table both may do that, so it must also win more there than the other does in return.
   */
  private double edge(int order, int opponent) {
    return share(order, opponent).low() - Math.max(1.0 / players, share(opponent, order).mean());
  }
}
