package fanfold.client.cli.sushi;

import fanfold.client.analysis.sushi.NamedOrder;
import fanfold.client.analysis.sushi.OrderResult;
import fanfold.client.analysis.sushi.RobustOrder;
import fanfold.client.analysis.sushi.Tournament;
import fanfold.client.internal.text.Format;
import fanfold.client.report.Chart;
import fanfold.client.report.Report;
import fanfold.client.report.Section;
import fanfold.client.stats.Estimate;
import fanfold.games.sushigo.rules.Order;
import java.util.List;
import java.util.stream.IntStream;

/** Says what a robust search found. */
final class RobustOrderReport {
  /** An order wins so much against a table of the next in a cycle. */
  private record Win(String order, String over, Estimate winShare) {}

  private record Entrant(String name, List<String> order, Estimate bestAgainstIt) {}

  private final RobustOrder found;

  RobustOrderReport(RobustOrder found) {
    this.found = found;
  }

  void addTo(Report report) {
    List<NamedOrder> entrants = found.entrants();
    Tournament played = found.played();
    int best = found.best();
    int strongest = found.strongest();
    Estimate exploitability = found.exploitability();
    OrderResult result = OrderResult.of(found.order(), played.tally(best, strongest)).alone();
    Order counter = entrants.get(strongest).order();
    List<Entrant> all =
        IntStream.range(0, entrants.size())
            .mapToObj(
                i -> new Entrant(name(i), entrants.get(i).order().words(), played.share(best, i)))
            .toList();
    report
        .say(
            "The order that is hardest to beat, "
                + name(best)
                + ":\n"
                + SushiText.of(found.order()))
        .say("The strongest counter found, " + name(strongest) + ":\n" + SushiText.of(counter))
        .say(
            "Against that, a win share of %s.\nPar is %s."
                .formatted(SushiText.of(result), Format.percent(1.0 / played.players(), 1)))
        .say(
            "A best response exploits it by %s points: %s wins that much more than par at a table of it."
                .formatted(Format.points(exploitability), name(found.exploiter())))
        .put("exploitability", exploitability)
        .add(
            new Chart.Intervals(
                "The win share of " + name(best) + " against each order found",
                "%",
                100,
                all.stream().map(e -> new Chart.Bar(e.name(), e.bestAgainstIt())).toList()))
        .put("best", result)
        .put("strongestCounter", counter.words())
        .put("entrants", all);
    addCycle(report);
    entrants.forEach(each -> report.attach(each.name() + ".txt", SushiText.asFile(each.order())));
    report.say("The run folder has each order in a file, such as " + name(strongest) + ".txt.");
  }

  private void addCycle(Report report) {
    List<Integer> cycle = found.cycle();
    List<Win> wins =
        IntStream.range(0, cycle.size())
            .mapToObj(i -> win(cycle.get(i), cycle.get((i + 1) % cycle.size())))
            .toList();
    report.put("cycle", wins);
    if (wins.isEmpty()) {
      report.say("No cycle was found in which each order beats the next.");
      return;
    }
    report
        .say("These orders beat each other in a cycle:")
        .add(
            new Section.Table(
                List.of("", "beats", "win share", "95% interval"),
                wins.stream().map(RobustOrderReport::row).toList()));
  }

  private Win win(int order, int over) {
    return new Win(name(order), name(over), found.played().share(order, over));
  }

  private String name(int order) {
    return found.entrants().get(order).name();
  }

  private static List<String> row(Win win) {
    return List.of(
        win.order(),
        win.over(),
        Format.percent(win.winShare()),
        Format.percentInterval(win.winShare()));
  }
}
