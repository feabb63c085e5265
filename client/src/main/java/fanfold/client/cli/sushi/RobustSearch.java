package fanfold.client.cli.sushi;

import fanfold.client.report.Chart;
import fanfold.client.report.Format;
import fanfold.client.report.Report;
import fanfold.client.report.Section;
import fanfold.client.stats.Estimate;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Strategy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Looks for an order that is hard to beat. It alternates between the best counter to the current
 * order and the best order against all counters so far, which is fictitious play (Brown, 1951). A
 * tournament among them all then makes the choice, and a second one measures it.
 */
final class RobustSearch {
  private static final int COUNTERS = 4;
  static final int SEARCHES = 2 * COUNTERS;

  /** An order wins so much against a table of the next in a ring. */
  private record Win(String order, String over, Estimate winShare) {}

  private record Entrant(String name, List<String> order, Estimate bestAgainstIt) {}

  private final Match match;
  private final Games games;
  private final List<Order> orders = new ArrayList<>();
  private final List<String> names = new ArrayList<>();
  private final List<Order> counters = new ArrayList<>();
  private final List<Integer> countered = new ArrayList<>();

  RobustSearch(Match match, Games games) {
    this.match = match;
    this.games = games;
  }

  /** Plays no more games than the budget, and reports the order that it returns. */
  Order run(long budget, Report report) {
    long share = budget / (SEARCHES + 1);
    for (int step = 1; step <= COUNTERS; step++) {
      Order order = search("order-" + step, step == 1 ? match : againstAllCounters(), share);
      countered.add(orders.indexOf(order));
      counters.add(search("counter-" + step, match.against(order), share));
    }
    games.announce("playing all orders and counters against each other");
    long each = Math.max(1, share / (2L * orders.size() * orders.size()));
    Tournament choosing = Tournament.play(orders, match, games, each);
    Tournament measuring = Tournament.play(orders, match, games, each);
    // Only an order whose own counter was looked for has been put to the test.
    int best =
        countered.stream()
            .max(
                Comparator.comparingDouble(
                    o -> choosing.share(o, choosing.strongestAgainst(o)).mean()))
            .orElseThrow();
    describe(best, choosing.strongestAgainst(best), measuring, report);
    List<Integer> ring = choosing.ring();
    describe(measuring.confirms(ring) ? ring : List.of(), measuring, report);
    return orders.get(best);
  }

  Match againstAllCounters() {
    return match.against(new Strategy.Mixture(List.copyOf(counters)));
  }

  private Order search(String name, Match table, long budget) {
    Order found = Games.winnerOf(games.search(name, table, budget), match.rules());
    if (!orders.contains(found)) {
      orders.add(found);
      names.add(name.replace('-', ' '));
    }
    return found;
  }

  private void describe(int best, int strongest, Tournament played, Report report) {
    Result result = Result.of(orders.get(best).words(), played.tally(best, strongest)).alone();
    List<Entrant> entrants =
        IntStream.range(0, orders.size())
            .mapToObj(i -> new Entrant(names.get(i), orders.get(i).words(), played.share(best, i)))
            .toList();
    report
        .say("The order that is hardest to beat, " + names.get(best) + ":\n" + orders.get(best))
        .say("The strongest counter found, " + names.get(strongest) + ":\n" + orders.get(strongest))
        .say(
            "Against that, a win share of %s (95%% interval %s) on %s unseen deals. A fair share is %s."
                .formatted(
                    Format.percent(result.share()),
                    Format.percentInterval(result.share()),
                    Format.count(result.games()),
                    Format.percent(1.0 / played.players(), 1)))
        .add(
            new Chart.Intervals(
                "The win share of " + names.get(best) + " against each order found",
                "%",
                100,
                entrants.stream().map(e -> new Chart.Bar(e.name(), e.bestAgainstIt())).toList()))
        .put("best", result)
        .put("strongestCounter", orders.get(strongest).words())
        .put("entrants", entrants);
  }

  private void describe(List<Integer> ring, Tournament played, Report report) {
    List<Win> wins = new ArrayList<>();
    List<List<String>> rows = new ArrayList<>();
    for (int i = 0; i < ring.size(); i++) {
      int order = ring.get(i);
      int next = ring.get((i + 1) % ring.size());
      Win win = new Win(names.get(order), names.get(next), played.share(order, next));
      wins.add(win);
      rows.add(
          List.of(
              win.order(),
              win.over(),
              Format.percent(win.winShare()),
              Format.percentInterval(win.winShare())));
    }
    report.put("cycle", wins);
    if (ring.isEmpty()) {
      report.say("No ring was found in which each order beats the next.");
      return;
    }
    report
        .say("These orders beat each other in a ring:")
        .add(new Section.Table(List.of("", "beats", "win share", "95% interval"), rows))
        .say(
            String.join(
                "\n", ring.stream().map(i -> names.get(i) + ": " + orders.get(i)).toList()));
  }
}
