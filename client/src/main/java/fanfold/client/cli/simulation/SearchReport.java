package fanfold.client.cli.simulation;

import fanfold.client.cli.common.Assignments;
import fanfold.client.cli.common.ConvergenceChart;
import fanfold.client.internal.text.Format;
import fanfold.client.report.Report;
import fanfold.client.stats.Goal;
import fanfold.client.stats.Requirement;
import fanfold.client.study.Result;
import fanfold.client.study.SearchResult;
import fanfold.client.study.Study;
import java.math.BigDecimal;
import java.util.List;

/** Says what a search of any simulation found. */
final class SearchReport {
  /** One constraint on a measure, under the names that the JSON gives it. */
  private record ConstraintRow(
      String measure, String relation, double bound, Requirement.Verdict verdict) {
    String sentence() {
      return "%s %s %s: %s"
          .formatted(
              measure,
              relation,
              BigDecimal.valueOf(bound).stripTrailingZeros().toPlainString(),
              switch (verdict) {
                case MET -> "confirmed on these trials.";
                case UNDECIDED ->
                    "NOT confirmed, since the interval includes the bound. More --trials may settle it.";
                case MISSED -> "NOT met. No candidate that was found keeps this bound.";
              });
    }
  }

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
    List<ConstraintRow> constraints =
        found.requirements().stream()
            .map(
                each ->
                    new ConstraintRow(
                        each.goal().measure(),
                        each.goal().sign() > 0 ? ">=" : "<=",
                        each.bound(),
                        each.verdict(best.tally())))
            .toList();
    constraints.forEach(each -> report.say(each.sentence()));
    NeighbourRow.addTo(report, neighbours, goal);
    if (!found.converged()) {
      report.say(
          "A neighbour measured better, so the search has not converged. Give it more --trials.");
    }
    return report
        .add(ConvergenceChart.of(found))
        .put("simulation", name)
        .put("measure", goal.measure())
        .put("trialsPlayed", found.trialsPlayed())
        .put("best", RunReport.Row.of(best))
        .put("neighbours", neighbours)
        .put("constraints", constraints)
        .put("converged", found.converged());
  }
}
