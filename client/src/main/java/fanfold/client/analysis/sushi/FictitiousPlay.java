package fanfold.client.analysis.sushi;

import fanfold.client.analysis.sushi.OrderStudies.Table;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Strategy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;

/**
 * Looks for an order that is hard to beat. It alternates between the best counter to the current
 * order and the best order against all counters so far, which is fictitious play (Brown, 1951). A
 * tournament among them all then makes the choice, and a second one measures it.
 */
public final class FictitiousPlay {
  private static final int COUNTERS = 4;
  private static final int SEARCHES = 2 * COUNTERS;

  /** Each search gets one share of the budget, and so do the tournaments together. */
  static final int SHARES = SEARCHES + 1;

  private final Match match;
  private final OrderStudies studies;
  private final List<NamedOrder> entrants = new ArrayList<>();
  private final List<Order> counters = new ArrayList<>();
  private final List<Integer> countered = new ArrayList<>();

  public FictitiousPlay(Match match, OrderStudies studies) {
    this.match = match;
    this.studies = studies;
  }

  /** Each search needs the result of the one before, so their waits add up. */
  static int waits(Match match, OrderStudies studies, long budget) {
    Match againstOrder = match.against(studies.anyOrder(match));
    return studies.waitsToSearch(match, budget / SHARES)
        + (SEARCHES - 1) * studies.waitsToSearch(againstOrder, budget / SHARES)
        + 1;
  }

  /** Plays no more games than the budget. */
  public RobustOrder run(long budget) {
    long share = budget / SHARES;
    for (int step = 1; step <= COUNTERS; step++) {
      Order order = search("order-" + step, step == 1 ? match : againstAllCounters(), share);
      countered.add(NamedOrder.ordersOf(entrants).indexOf(order));
      counters.add(search("counter-" + step, match.against(order), share));
    }
    studies.announce("playing all orders and counters against each other");
    List<Order> orders = NamedOrder.ordersOf(entrants);
    long each = Math.max(1, share / (2L * orders.size() * orders.size()));
    List<Tournament> tournaments = playTwice(orders, each);
    Tournament choosing = tournaments.getFirst();
    Tournament measuring = tournaments.getLast();
    // Only an order whose own counter was looked for has been put to the test.
    int best =
        countered.stream()
            .max(
                Comparator.comparingDouble(
                    o -> choosing.share(o, choosing.strongestAgainst(o)).mean()))
            .orElseThrow();
    List<Integer> cycle = choosing.cycle();
    return new RobustOrder(
        List.copyOf(entrants),
        best,
        choosing.strongestAgainst(best),
        IntStream.range(0, orders.size())
            .boxed()
            .max(Comparator.comparingDouble(o -> choosing.share(o, best).mean()))
            .orElseThrow(),
        measuring.confirms(cycle) ? cycle : List.of(),
        measuring);
  }

  public Match againstAllCounters() {
    return match.against(new Strategy.Mixture(List.copyOf(counters)));
  }

  /** Plays two tournaments side by side, each on deals of its own. */
  private List<Tournament> playTwice(List<Order> orders, long gamesEach) {
    List<Table> tables =
        orders.stream().map(rival -> new Table(match.against(rival), orders, gamesEach)).toList();
    return studies
        .compareAll(Collections.nCopies(2, tables).stream().flatMap(List::stream).toList())
        .stream()
        .gather(Gatherers.windowFixed(tables.size()))
        .map(byOpponent -> new Tournament(match.rules().players(), byOpponent))
        .toList();
  }

  private Order search(String name, Match table, long budget) {
    Order found = OrderStudies.orderOf(studies.search(name, table, budget).best(), match.rules());
    if (!NamedOrder.ordersOf(entrants).contains(found)) {
      entrants.add(new NamedOrder(name, found));
    }
    return found;
  }
}
