package fanfold.client.cli.simulation;

import fanfold.client.cli.options.Assignments;
import fanfold.client.report.Chart;
import fanfold.client.report.Report;
import fanfold.client.report.Section;
import fanfold.client.stats.Comparison;
import fanfold.client.stats.Goal;
import fanfold.client.stats.Requirement;
import fanfold.client.study.Result;
import fanfold.client.study.SearchResult;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What a candidate next to a search's winner changes, and how it differed on the winner's trials.
 */
record NeighbourRow(
    Map<String, String> change,
    MeasureRow difference,
    Comparison verdict,
    boolean missesConstraint,
    boolean tooCloseToCall) {
  static NeighbourRow of(Result neighbour, SearchResult found) {
    Map<String, String> change = new LinkedHashMap<>(neighbour.candidate());
    change.entrySet().removeAll(found.best().candidate().entrySet());
    MeasureRow difference = MeasureRow.of(found.difference(neighbour), found.goal().share());

    Comparison verdict = found.comparison(neighbour);
    return new NeighbourRow(
        change,
        difference,
        verdict,
        found.verdict(neighbour) == Requirement.Verdict.MISSED,
        verdict == Comparison.UNDECIDED);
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
    cells.add(verdict + (missesConstraint ? ": misses a constraint" : ""));
    return cells;
  }

  private String label() {
    return new Assignments(change).name();
  }
}
