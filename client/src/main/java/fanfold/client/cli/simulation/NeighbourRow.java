package fanfold.client.cli.simulation;

import fanfold.client.cli.common.Assignments;
import fanfold.client.report.Chart;
import fanfold.client.report.Report;
import fanfold.client.report.Section;
import fanfold.client.stats.Goal;
import fanfold.client.study.Result;
import fanfold.client.study.SearchResult;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * What a candidate next to a search's winner changes, and how it differed on the winner's trials.
 */
record NeighbourRow(Map<String, String> change, MeasureRow difference, boolean tooCloseToCall) {
  static NeighbourRow of(Result neighbour, SearchResult found) {
    Map<String, String> change = new LinkedHashMap<>(neighbour.candidate());
    change.entrySet().removeAll(found.best().candidate().entrySet());
    MeasureRow difference =
        Objects.requireNonNull(MeasureRow.of(neighbour, found.goal().measure()).difference());
    return new NeighbourRow(change, difference, found.isTooCloseToCall(neighbour));
  }

  static void addTo(Report report, List<NeighbourRow> all, Goal goal) {
    if (all.isEmpty()) {
      return;
    }
    String change = "change in " + goal.measure();
    report.add(
        new Section.Table(
            List.of("one step away", change, "95% interval", ""),
            all.stream().map(NeighbourRow::cells).toList()));
    if (all.stream().anyMatch(each -> each.difference.rough())) {
      report.say(MeasureRow.ROUGH);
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
    return new Assignments(change).name();
  }
}
