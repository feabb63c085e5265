package fanfold.client.cli.simulation;

import fanfold.client.cli.options.Assignments;
import fanfold.client.internal.text.Format;
import fanfold.client.report.ConvergenceChart;
import fanfold.client.report.Report;
import fanfold.client.stats.Conditional;
import fanfold.client.stats.Estimate;
import fanfold.client.stats.Goal;
import fanfold.client.stats.Requirement;
import fanfold.client.study.Result;
import fanfold.client.study.SearchResult;
import fanfold.client.study.Study;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/** Says what a search of any simulation found. */
final class SearchReport {
  /** One constraint on a measure, under the names that the JSON gives it. */
  private record ConstraintRow(
      String measure, String relation, double bound, Requirement.Verdict verdict, boolean rough) {
    String sentence() {
      return "%s %s %s: %s"
          .formatted(
              measure,
              relation,
              Format.exactly(BigDecimal.valueOf(bound), false),
              switch (verdict) {
                case MET ->
                    rough
                        ? "confirmed on these trials, by an interval that is not to be trusted."
                        : "confirmed on these trials.";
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
                "%s: %s found in %s trials"
                    .formatted(
                        (name + " " + Assignments.shownOf(study.parameters()).name()).strip(),
                        aimOf(goal),
                        Format.count(found.trialsPlayed())))
            .say(new Assignments(best.candidate()).name())
            .say(
                "On "
                    + Format.count(best.tally().trials())
                    + " trials that had no part in choosing it:");
    RunReport findings = new RunReport(List.of(best), Optional.empty());
    findings.addMeasuresTo(report);
    new ProgramReport(study, List.of(best)).addWinnerTo(report);
    if (best.recordedInSomeTrials().stream().anyMatch(each -> each.name().equals(goal.measure()))) {
      report.say(
          "The search judged by %s, over all trials. For the other figure, search by %s."
              .formatted(goal.measure(), Conditional.nameOf(goal.measure())));
    }
    addTarget(goal, best, report);
    List<ConstraintRow> constraints =
        found.requirements().stream()
            .map(
                each ->
                    new ConstraintRow(
                        each.name(),
                        each.goal().sign() > 0 ? ">=" : "<=",
                        each.bound(),
                        each.verdict(best.tally()),
                        isDoubtful(each.level(best.tally()))))
            .toList();
    constraints.forEach(each -> report.say(each.sentence()));
    NeighbourRow.addTo(report, neighbours, goal);
    found.doubt().map(SearchReport::sentenceOf).ifPresent(report::say);

    return report
        .add(ConvergenceChart.of(found))
        .put("simulation", name)
        .put("measure", goal.measure())
        .put("trialsPlayed", found.trialsPlayed())
        .put("best", findings.first())
        .put("neighbours", neighbours)
        .put("constraints", constraints)
        .put("converged", found.converged());
  }

  /**
   * Whether to warn about a rough interval. A figure that never varied is marked rough too, but
   * needs no warning.
   */
  private static boolean isDoubtful(Estimate level) {
    return level.rough() && level.margin() > 0;
  }

  private static String aimOf(Goal goal) {
    Double target = goal.target();
    return target == null
        ? (goal.sign() > 0 ? "the highest " : "the lowest ") + goal.measure()
        : "the %s nearest to %s"
            .formatted(goal.measure(), Format.exactly(BigDecimal.valueOf(target), goal.share()));
  }

  private static void addTarget(Goal goal, Result best, Report report) {
    Double target = goal.target();
    if (target != null) {
      boolean reached = goal.level(best.tally()).includes(target);
      report
          .say(
              "The interval of %s %s the target of %s."
                  .formatted(
                      goal.measure(),
                      reached ? "includes" : "does NOT include",
                      Format.exactly(BigDecimal.valueOf(target), goal.share())))
          .put("target", target)
          .put("targetReached", reached);
    }
  }

  private static String sentenceOf(SearchResult.Doubt doubt) {
    return switch (doubt) {
          case MISSED_REQUIREMENT ->
              "The winner misses a constraint, so the search has not converged.";
          case BETTER_NEIGHBOUR -> "A neighbour measured better, so the search has not converged.";
          case FEW_TRIALS -> "These trials are too few to show that the search has converged.";
          case OPEN_CHOICE -> "Another choice may be better, so the search has not converged.";
        }
        + " Give it more --trials.";
  }
}
