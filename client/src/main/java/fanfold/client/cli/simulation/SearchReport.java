package fanfold.client.cli.simulation;

import fanfold.client.cli.common.Assignments;
import fanfold.client.cli.common.ConvergenceChart;
import fanfold.client.internal.text.Format;
import fanfold.client.report.Report;
import fanfold.client.stats.Goal;
import fanfold.client.study.Result;
import fanfold.client.study.SearchResult;
import fanfold.client.study.Study;
import java.util.List;

/** Says what a search of any simulation found. */
final class SearchReport {
  private SearchReport() {}

  static Report of(Study study, SearchResult found) {
    String name = study.simulation().name();
    Goal goal = found.goal();
    Result best = found.best();
    List<NeighbourRow> neighbours =
        found.neighbours().stream().map(each -> NeighbourRow.of(each, found)).toList();
    Report report =
        new Report(
                "%s: the %s %s found in %s trials"
                    .formatted(
                        (name + " " + new Assignments(study.parameters()).name()).strip(),
                        goal.sign() > 0 ? "highest" : "lowest",
                        goal.measure(),
                        Format.count(found.trialsPlayed())))
            .say(new Assignments(best.candidate()).name())
            .say(
                "On "
                    + Format.count(best.tally().trials())
                    + " trials that had no part in choosing it:");
    new RunReport(List.of(best)).addMeasuresTo(report);
    NeighbourRow.addTo(report, neighbours, goal);
    return report
        .add(ConvergenceChart.of(found))
        .put("simulation", name)
        .put("measure", goal.measure())
        .put("trialsPlayed", found.trialsPlayed())
        .put("best", RunReport.Row.of(best))
        .put("neighbours", neighbours);
  }
}
