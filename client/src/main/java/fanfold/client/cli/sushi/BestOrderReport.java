package fanfold.client.cli.sushi;

import fanfold.client.analysis.sushi.OrderResult;
import fanfold.client.analysis.sushi.OrderStudies;
import fanfold.client.cli.common.SearchOptions;
import fanfold.client.internal.search.SearchOutcome;
import fanfold.client.report.Chart;
import fanfold.client.report.Format;
import fanfold.client.report.Report;
import fanfold.client.report.Section;
import fanfold.client.stats.Estimate;
import fanfold.games.sushigo.rules.Entry;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import java.util.List;
import java.util.stream.IntStream;

/** Says what a search found, and how sure its neighbouring ranks are. */
final class BestOrderReport {
  /** Two neighbouring cards, and what it would change to take them the other way round. */
  private record Swap(int rank, String above, String below, Estimate difference) {
    boolean isTooCloseToCall() {
      return difference.high() >= 0;
    }

    String inWords() {
      return "%s and %s (ranks %s and %s)".formatted(above, below, rank, rank + 1);
    }
  }

  private static final int MOST_NAMED = 4;

  private final SearchOutcome<List<String>> found;
  private final Order order;
  private final OrderResult best;
  private final List<Swap> swaps;

  BestOrderReport(SearchOutcome<List<String>> found, Rules rules) {
    this.found = found;
    order = OrderStudies.winnerOf(found, rules);
    best = OrderResult.of(order, found.tally());
    swaps = found.neighbours().stream().map(each -> swap(found.winner(), each)).toList();
  }

  Order order() {
    return order;
  }

  void describe(Report report) {
    String heading = "The best order found in " + Format.count(found.played()) + " games:";
    if (order.isSituational()) {
      report.say(heading).add(ranks());
    } else {
      report.say(heading + "\n" + SushiText.of(order));
    }
    report
        .say("Win share " + best.inWords() + ".")
        .say(closeCalls(swaps))
        .put("best", best)
        .put("swaps", swaps)
        .put(
            "tooCloseToCall",
            swaps.stream()
                .filter(Swap::isTooCloseToCall)
                .map(s -> List.of(s.above(), s.below()))
                .toList())
        .put("generations", found.generations().size());
  }

  void draw(Report report) {
    List<Chart.Bar> changes =
        swaps.stream()
            .map(swap -> new Chart.Bar(swap.above() + " / " + swap.below(), swap.difference()))
            .toList();
    report
        .add(
            new Chart.Intervals(
                "What swapping two neighbours would change", "points of win share", 100, changes))
        .add(SearchOptions.convergence(found, OrderResult.WIN_SHARE));
  }

  private Section ranks() {
    List<Entry> entries = order.entries();
    return new Section.Table(
        List.of("rank", "card"),
        IntStream.range(0, entries.size())
            .mapToObj(i -> List.of(Integer.toString(i + 1), entries.get(i).sentence()))
            .toList());
  }

  private static Swap swap(List<String> order, SearchOutcome.Neighbour<List<String>> swapped) {
    int index =
        IntStream.range(0, order.size())
            .filter(i -> !order.get(i).equals(swapped.point().get(i)))
            .findFirst()
            .orElseThrow();
    return new Swap(index + 1, order.get(index), order.get(index + 1), swapped.difference());
  }

  private static String closeCalls(List<Swap> swaps) {
    List<Swap> close = swaps.stream().filter(Swap::isTooCloseToCall).toList();
    List<String> calls =
        close.size() > MOST_NAMED ? runsOf(close) : close.stream().map(Swap::inWords).toList();
    return "Too close to call: "
        + (close.isEmpty() ? "no two neighbours" : String.join(", ", calls))
        + ".";
  }

  /** Such as {@code ranks 2 to 7}, for swaps that follow each other. */
  private static List<String> runsOf(List<Swap> swaps) {
    List<Integer> ranks = swaps.stream().map(Swap::rank).toList();
    List<Integer> firsts = ranks.stream().filter(rank -> !ranks.contains(rank - 1)).toList();
    List<Integer> lasts = ranks.stream().filter(rank -> !ranks.contains(rank + 1)).toList();
    return IntStream.range(0, firsts.size())
        .mapToObj(i -> "ranks " + firsts.get(i) + " to " + (lasts.get(i) + 1))
        .toList();
  }
}
