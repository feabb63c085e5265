package fanfold.client.cli.sushi;

import fanfold.client.analysis.sushi.BestOrder;
import fanfold.client.analysis.sushi.BestOrder.Swap;
import fanfold.client.analysis.sushi.Opponents;
import fanfold.client.internal.text.Format;
import fanfold.client.report.Chart;
import fanfold.client.report.ConvergenceChart;
import fanfold.client.report.Report;
import fanfold.client.stats.Comparison;
import fanfold.games.sushigo.rules.Match;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Says what a search found, and how sure its neighbouring ranks are. */
record BestOrderReport(BestOrder found, Match match, long games) {
  private static final int MOST_NAMED = 4;

  void describe(Report report) {
    String heading = "The best order found in " + Format.count(games) + " games";
    List<Swap> swaps = found.swaps();
    // A long order and its figure are left to the cheat sheet and the run folder.
    if (found.order().isSituational()) {
      report.say(heading + " is in order.txt.");
    } else {
      report
          .say(heading + ":\n" + SushiText.of(found.order()))
          .say(
              "Win share %s against %s, where par is %s."
                  .formatted(
                      SushiText.of(found.result()),
                      Opponents.of(match),
                      SushiText.par(match.rules())));
    }
    report
        .say(
            found.hadFewGames()
                ? "These games are too few to show that the search has converged. Give it more --games."
                : closeCalls(swaps))
        .put("best", found.result())
        .put("swaps", swaps)
        .put("converged", found.converged())
        .put(
            "tooCloseToCall",
            swaps.stream()
                .filter(BestOrderReport::isTooCloseToCall)
                .map(s -> List.of(s.above(), s.below()))
                .toList())
        .put("generations", found.evolution().map(search -> search.generations().size()).orElse(0));
  }

  void draw(Report report) {
    List<Chart.Bar> changes =
        found.swaps().stream()
            .map(swap -> new Chart.Bar(swap.above() + " / " + swap.below(), swap.difference()))
            .toList();
    report.add(
        new Chart.Intervals(
            "What swapping two neighbours would change", "points of win share", 100, changes));
    found
        .evolution()
        .filter(search -> !search.generations().isEmpty())
        .ifPresent(search -> report.add(ConvergenceChart.of(search)));
  }

  private static boolean isTooCloseToCall(Swap swap) {
    return swap.verdict() == Comparison.UNDECIDED;
  }

  private static String inWords(Swap swap) {
    return "%s and %s (ranks %s and %s)"
        .formatted(swap.above(), swap.below(), swap.rank(), swap.rank() + 1);
  }

  private static String closeCalls(List<Swap> swaps) {
    List<Swap> close = swaps.stream().filter(BestOrderReport::isTooCloseToCall).toList();
    List<String> calls =
        close.size() > MOST_NAMED
            ? runsOf(close)
            : close.stream().map(BestOrderReport::inWords).toList();
    List<String> better =
        swaps.stream()
            .filter(swap -> swap.verdict() == Comparison.BETTER)
            .map(BestOrderReport::inWords)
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
