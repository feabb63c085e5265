package fanfold.client.cli.sushi;

import static java.util.Objects.requireNonNull;

import fanfold.client.analysis.sushi.ExhaustiveSearch;
import fanfold.client.analysis.sushi.Opponents;
import fanfold.client.internal.text.Format;
import fanfold.client.report.Report;
import fanfold.client.report.Section;
import fanfold.games.sushigo.rules.Match;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Says which order won the race of all orders, and how sure that is. */
record ExhaustiveReport(ExhaustiveSearch.Outcome outcome, Match match) {
  private static final int HEATS_A_ROW = 5;

  void addTo(Report report) {
    double points = Math.ceil(1e5 * outcome.margin()) / 1e3;
    report
        .say(
            "The best of all "
                + Format.count(outcome.ordersRaced(), "order")
                + ":\n"
                + SushiText.of(outcome.order()))
        .say(
            "Win share %s against %s, where par is %s."
                .formatted(
                    SushiText.of(outcome.best()),
                    Opponents.of(match),
                    SushiText.par(match.rules())))
        .say(
            "With %s confidence no order is better%s.\nCards that differ only in value, such as the nigiri, were kept in the order of their value."
                .formatted(
                    Format.percent(ExhaustiveSearch.CONFIDENCE, 1),
                    points == 0 ? "" : " by more than " + Format.decimal(points, 3) + " points"))
        .add(
            new Section.Table(
                List.of("runners-up", "points of win share"),
                outcome.runnersUp().stream()
                    .map(
                        each ->
                            List.of(
                                changesIn(each.order()),
                                Format.points(requireNonNull(each.difference()))))
                    .toList()))
        .add(new Section.Table(List.of("stage", "games an order", "orders", "removed"), rows()))
        .put("best", outcome.best())
        .put("ordersRaced", outcome.ordersRaced())
        .put("confidence", ExhaustiveSearch.CONFIDENCE)
        .put("margin", outcome.margin())
        .put("bound", outcome.bound())
        .put("runnersUp", outcome.runnersUp())
        .put("stages", outcome.stages());
  }

  /** Only the ranks that differ from the winner's. */
  private String changesIn(List<String> order) {
    int[] changed =
        IntStream.range(0, order.size())
            .filter(rank -> !order.get(rank).equals(outcome.best().order().get(rank)))
            .toArray();
    int last = changed[changed.length - 1];
    return "ranks %s to %s: %s"
        .formatted(changed[0] + 1, last + 1, String.join(",", order.subList(changed[0], last + 1)));
  }

  private List<List<String>> rows() {
    Map<Boolean, List<ExhaustiveSearch.Stage>> isRace =
        outcome.stages().stream()
            .collect(Collectors.partitioningBy(stage -> stage.name().equals("race")));
    return Stream.concat(
            requireNonNull(isRace.get(false)).stream().gather(Gatherers.windowFixed(HEATS_A_ROW)),
            requireNonNull(isRace.get(true)).stream().map(List::of))
        .map(
            heats ->
                List.of(
                    heats.getFirst().name(),
                    "up to "
                        + Format.count(
                            heats.stream().mapToLong(ExhaustiveSearch.Stage::games).sum()),
                    Format.count(heats.getFirst().orders()),
                    Format.count(heats.stream().mapToLong(ExhaustiveSearch.Stage::removed).sum())))
        .toList();
  }
}
