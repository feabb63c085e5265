package fanfold.client.cli.sushi;

import fanfold.client.cli.Converters;
import fanfold.client.cli.Run;
import fanfold.client.cli.SearchOptions;
import fanfold.client.cli.SimulatingCommand;
import fanfold.client.report.Chart;
import fanfold.client.report.Format;
import fanfold.client.report.Report;
import fanfold.client.search.Finding;
import fanfold.client.search.Orders;
import fanfold.client.stats.Estimate;
import fanfold.core.Ranking;
import fanfold.games.sushigo.SushiGo;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Rules;
import java.util.List;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Finds the order that wins most. */
@Command(
    name = "search",
    description = "Finds the order of the cards that wins most often.",
    footer = {"", "Example:", "  fanfold sushi search --opponent random-order --seed 1"})
final class SearchCommand extends SimulatingCommand {
  /** Two neighbouring cards, and what it would change to take them the other way round. */
  private record Swap(int rank, String above, String below, Estimate difference) {
    boolean isTooCloseToCall() {
      return difference.high() >= 0;
    }
  }

  @Option(
      names = "--games",
      paramLabel = "N",
      defaultValue = "300M",
      converter = Converters.Trials.class,
      description = "How many games to play in all (default: ${DEFAULT-VALUE}).")
  long games;

  @Mixin TableOptions table;
  @Mixin SearchOptions search;

  @Override
  protected boolean alwaysKeepsFolder() {
    return true;
  }

  @Override
  protected Report play(Run run) {
    Match match = table.match(run);
    Finding<List<String>> found =
        search.find(
            run,
            new Orders(ranking(match.rules())),
            Result.WIN_SHARE,
            run.round(SushiGo.NAME, SushiGo.parametersOf(match), "search", games));
    Result best = Result.of(found.winner(), found.tally());
    List<Swap> swaps = found.neighbours().stream().map(each -> swap(found.winner(), each)).toList();
    List<Chart.Bar> bars =
        swaps.stream()
            .map(swap -> new Chart.Bar(swap.above() + " / " + swap.below(), swap.difference()))
            .toList();
    return new Report(TableOptions.title(match))
        .say(
            "The best order found in "
                + Format.count(found.played())
                + " games:\n"
                + String.join(",", best.order()))
        .say(
            "Win share %s (95%% interval %s) on %s unseen deals."
                .formatted(
                    Format.percent(best.share()),
                    Format.percentInterval(best.share()),
                    Format.count(best.games())))
        .say(closeCalls(swaps))
        .add(
            new Chart.Intervals(
                "Win share on unseen deals",
                "%",
                100,
                List.of(new Chart.Bar("best order", best.share()))))
        .add(
            new Chart.Intervals(
                "What swapping two neighbours would change", "points of win share", 100, bars))
        .add(SearchOptions.convergence(found, Result.WIN_SHARE))
        .put("gamesPlayed", found.played())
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

  private static Ranking ranking(Rules rules) {
    return new Ranking(
        SushiGo.ORDER.name(),
        names(rules.plainEntries()),
        rules.dominance().stream()
            .filter(group -> group.getFirst().isPlain())
            .map(SearchCommand::names)
            .toList());
  }

  private static List<String> names(List<?> cards) {
    return cards.stream().map(Object::toString).toList();
  }

  private static Swap swap(List<String> order, Finding.Neighbour<List<String>> swapped) {
    int index =
        IntStream.range(0, order.size())
            .filter(i -> !order.get(i).equals(swapped.point().get(i)))
            .findFirst()
            .orElseThrow();
    return new Swap(index + 1, order.get(index), order.get(index + 1), swapped.difference());
  }

  private static String closeCalls(List<Swap> swaps) {
    List<String> close =
        swaps.stream()
            .filter(Swap::isTooCloseToCall)
            .map(
                swap ->
                    "%s and %s (ranks %s and %s)"
                        .formatted(swap.above(), swap.below(), swap.rank(), swap.rank() + 1))
            .toList();
    return "Too close to call: "
        + (close.isEmpty() ? "no two neighbours" : String.join(", ", close))
        + ".";
  }
}
