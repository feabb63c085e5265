package fanfold.client.cli.sushi;

import fanfold.client.analysis.sushi.Opponents;
import fanfold.client.analysis.sushi.OrderResult;
import fanfold.client.analysis.sushi.OrderStudies;
import fanfold.client.cli.common.ConvergenceChart;
import fanfold.client.internal.text.Format;
import fanfold.client.report.Chart;
import fanfold.client.report.Report;
import fanfold.client.stats.Comparison;
import fanfold.client.stats.Estimate;
import fanfold.client.study.Result;
import fanfold.client.study.SearchResult;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Says what a search found, and how sure its neighbouring ranks are. */
final class BestOrderReport {
  /** Two neighbouring cards, and what it would change to take them the other way round. */
  private record Swap(
      int rank, String above, String below, Estimate difference, Comparison verdict) {
    boolean isTooCloseToCall() {
      return verdict == Comparison.UNDECIDED;
    }

    String inWords() {
      return "%s and %s (ranks %s and %s)".formatted(above, below, rank, rank + 1);
    }
  }

  private static final int MOST_NAMED = 4;

  private final SearchResult found;
  private final Match match;
  private final long games;
  private final Order order;
  private final OrderResult best;
  private final List<Swap> swaps;

  BestOrderReport(SearchResult found, Match match, long games) {
    this.found = found;
    this.match = match;
    this.games = games;
    order = OrderStudies.orderOf(found.best(), match.rules());
    best = OrderResult.of(order, found.best().tally());
    swaps = found.neighbours().stream().map(this::swap).toList();
  }

  Order order() {
    return order;
  }

  void describe(Report report) {
    // A long order is left to the cheat sheet and the run folder.
    String heading = "The best order found in " + Format.count(games) + " games";
    report
        .say(
            order.isSituational()
                ? heading + " is in order.txt."
                : heading + ":\n" + SushiText.of(order))
        .say(
            "Win share %s against %s, where par is %s."
                .formatted(SushiText.of(best), Opponents.of(match), SushiText.par(match.rules())))
        .say(
            found.doubt().equals(Optional.of(SearchResult.Doubt.FEW_TRIALS))
                ? "These games are too few to show that the search has converged. Give it more --games."
                : closeCalls(swaps))
        .put("best", best)
        .put("swaps", swaps)
        .put("converged", found.converged())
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
    report.add(
        new Chart.Intervals(
            "What swapping two neighbours would change", "points of win share", 100, changes));
    if (!found.generations().isEmpty()) {
      report.add(ConvergenceChart.of(found));
    }
  }

  private Swap swap(Result neighbour) {
    List<String> entries = OrderStudies.entriesOf(found.best());
    List<String> swapped = OrderStudies.entriesOf(neighbour);
    int index =
        IntStream.range(0, entries.size())
            .filter(i -> !entries.get(i).equals(swapped.get(i)))
            .findFirst()
            .orElseThrow();
    return new Swap(
        index + 1,
        entries.get(index),
        entries.get(index + 1),
        found.difference(neighbour),
        found.comparison(neighbour));
  }

  private static String closeCalls(List<Swap> swaps) {
    List<Swap> close = swaps.stream().filter(Swap::isTooCloseToCall).toList();
    List<String> calls =
        close.size() > MOST_NAMED ? runsOf(close) : close.stream().map(Swap::inWords).toList();
    List<String> better =
        swaps.stream()
            .filter(swap -> swap.verdict() == Comparison.BETTER)
            .map(Swap::inWords)
            .toList();
    List<String> sentences = new ArrayList<>();
    if (!better.isEmpty()) {
      sentences.add(
          "The search has not converged, and needs more --games. These neighbours measured better the other way round: "
              + String.join(", ", better)
              + ".");
    }
    if (!close.isEmpty()) {
      sentences.add("These neighbours are too close to call: " + String.join(", ", calls) + ".");
    }
    return sentences.isEmpty()
        ? "Swapping any two neighbouring cards makes the order worse."
        : String.join("\n", sentences);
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
