package fanfold.client.cli.simulation;

import fanfold.client.cli.options.Assignments;
import fanfold.client.report.Report;
import fanfold.client.stats.Estimate;
import fanfold.client.study.Outcome;
import fanfold.client.study.Result;
import fanfold.client.study.SequentialComparison;
import fanfold.client.study.Study;
import fanfold.core.Measure;
import fanfold.core.internal.Catalog;
import java.util.List;
import java.util.Optional;

/** Says in one sentence which of two candidates has the higher mean. */
final class Verdict {
  /** The verdict on the second candidate. The components are the JSON keys. */
  private record Row(
      String measure,
      String verdict,
      boolean sequential,
      MeasureRow difference,
      List<Integer> failed) {}

  private Verdict() {}

  /**
   * It adds nothing unless two versions of some code were compared, or any two candidates
   * sequentially.
   */
  static void addTo(Report report, Study study, Outcome outcome, String measure) {
    List<Result> results = outcome.results();
    Optional<SequentialComparison> test = outcome.comparison();
    boolean versions =
        Catalog.holding(study.simulation())
            .own()
            .filter(code -> code.versions().size() == 2)
            .isPresent();
    if (results.size() != 2
        || !(versions || test.isPresent())
        || results.getLast().difference(measure).isEmpty()) {
      return;
    }
    Estimate difference =
        test.map(each -> each.difference(results))
            .orElseGet(() -> results.getLast().difference(measure).orElseThrow());
    boolean decided =
        test.map(each -> each.isDecidedBy(results))
            .orElse(difference.low() > 0 || difference.high() < 0);
    String verdict = !decided ? "undecided" : difference.low() > 0 ? "higher" : "lower";
    MeasureRow row =
        MeasureRow.of(difference, Measure.named(measure, results.getLast().measures()).share());
    String first = new Assignments(results.getFirst().candidate()).name();
    String second = new Assignments(results.getLast().candidate()).name();
    String sentence =
        verdict.equals("undecided")
            ? "These trials do not show whether %s has a higher or a lower %s than %s"
                .formatted(second, measure, first)
            : "%s has a %s %s than %s".formatted(second, verdict, measure, first);
    List<Integer> failed = results.stream().map(each -> each.failures().size()).toList();
    boolean failures = failed.stream().anyMatch(count -> count > 0);
    report
        .say(
            sentence
                + (failures
                    ? ", leaving out the trials that failed (%s of the first, and %s of the second)"
                        .formatted(failed.toArray())
                    : "")
                + ": %s (%s).".formatted(row.cells().toArray())
                + (test.isPresent()
                    ? " The intervals allow for stopping as soon as that was known."
                    : verdict.equals("undecided")
                        ? " More may, and --until-decided stops as soon as they do."
                        : ""))
        .put("comparison", new Row(measure, verdict, test.isPresent(), row, failed));
  }
}
