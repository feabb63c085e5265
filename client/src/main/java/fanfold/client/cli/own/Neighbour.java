package fanfold.client.cli.own;

import fanfold.client.cli.Variant;
import fanfold.client.report.Chart;
import fanfold.client.report.Report;
import fanfold.client.report.Section;
import fanfold.client.search.Goal;
import fanfold.client.study.Result;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** What a point next to a search's winner changes, and how it differed on the winner's trials. */
record Neighbour(Map<String, String> change, Reading difference, boolean tooCloseToCall) {
  static Neighbour of(Result point, Result winner, Goal goal) {
    Map<String, String> change = new LinkedHashMap<>(point.variant());
    change.entrySet().removeAll(winner.variant().entrySet());
    Reading difference = Objects.requireNonNull(Reading.of(point, goal.measure()).difference());
    boolean worse = goal.sign() > 0 ? difference.high() < 0 : difference.low() > 0;
    return new Neighbour(change, difference, difference.rough() || !worse);
  }

  static void addTo(Report report, List<Neighbour> all, Goal goal) {
    if (all.isEmpty()) {
      return;
    }
    String change = "change in " + goal.measure();
    report.add(
        new Section.Table(
            List.of("one step away", change, "95% interval", ""),
            all.stream().map(Neighbour::cells).toList()));
    if (all.stream().anyMatch(each -> each.difference.rough())) {
      report.say(Reading.ROUGH);
    }
    report.add(
        new Chart.Intervals(
            "What one step away would change",
            change + (goal.share() ? ", points" : ""),
            goal.share() ? 100 : 1,
            all.stream().map(n -> new Chart.Bar(n.label(), n.difference.estimate())).toList()));
  }

  private List<String> cells() {
    List<String> cells = new ArrayList<>(List.of(label()));
    cells.addAll(difference.cells());
    cells.add(tooCloseToCall ? "may be as good" : "worse");
    return cells;
  }

  private String label() {
    return new Variant(change).name();
  }
}
