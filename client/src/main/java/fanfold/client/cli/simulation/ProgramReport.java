package fanfold.client.cli.simulation;

import static java.util.stream.Collectors.joining;

import fanfold.client.cli.options.Assignments;
import fanfold.client.internal.text.Format;
import fanfold.client.report.Report;
import fanfold.client.report.Section;
import fanfold.client.stats.Repeats;
import fanfold.client.study.Result;
import fanfold.client.study.Study;
import fanfold.core.TrialRecord;
import fanfold.core.internal.program.Inputs;
import fanfold.core.internal.program.ProgramSimulation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * What is particular to a program's trials: those that failed, whether they repeat, and their
 * inputs.
 */
record ProgramReport(Study study, List<Result> results) {
  private static final int MOST_FAILURES_SHOWN = 3;

  /** One failed trial, under the names that the JSON gives it. */
  private record Failure(
      Map<String, String> variant, long trial, String status, String command, String output) {}

  /** It adds nothing for any other simulation. */
  void addTo(Report report) {
    if (study.simulation() instanceof ProgramSimulation program) {
      addFailures(program, report, "The figures leave them out.");
      addRepeats(report);
      addReuseOfInputs(report);
      program.remarks().forEach(report::say);
    }
  }

  /** The same for the winner of a search. */
  void addWinnerTo(Report report) {
    if (study.simulation() instanceof ProgramSimulation program) {
      addFailures(
          program,
          report,
          "The figures leave them out, but the search counted each as worse than any other trial.");
      addRepeats(report);
      if (program.inputs() >= Inputs.SET_ASIDE) {
        report.say(
            "Those trials played only the input files that the search had set aside, which is every fourth.");
      }
      addReuseOfInputs(report);
      program.remarks().forEach(report::say);
    }
  }

  private void addFailures(ProgramSimulation program, Report report, String effect) {
    List<Failure> shown = new ArrayList<>();
    for (Result result : results.stream().filter(each -> !each.failures().isEmpty()).toList()) {
      String causes =
          result.failures().stream()
              .collect(
                  Collectors.groupingBy(TrialRecord::status, TreeMap::new, Collectors.counting()))
              .entrySet()
              .stream()
              .map(each -> each.getKey() + ": " + Format.count(each.getValue()))
              .collect(joining(", "));
      report.say(
          "%s of %s%s FAILED (%s). %s"
              .formatted(
                  Format.count(result.failures().size()),
                  Format.count(result.trials().size(), "trial"),
                  results.size() > 1 ? " of " + new Assignments(result.candidate()).name() : "",
                  causes,
                  effect));
      result.failures().stream()
          .filter(trial -> !trial.output().isEmpty())
          .limit(MOST_FAILURES_SHOWN)
          .forEach(
              trial ->
                  shown.add(
                      new Failure(
                          result.candidate(),
                          trial.trial(),
                          trial.status(),
                          program.commandOf(
                              study.parameters(),
                              result.candidate(),
                              trial,
                              result.tally().trials()),
                          trial.output())));
    }
    shown.stream()
        .limit(2 * MOST_FAILURES_SHOWN)
        .forEach(
            each ->
                report.add(
                    new Section.Drawing(
                        "Trial %s: %s\n%s"
                            .formatted(
                                each.trial, each.command, each.output.indent(2).stripTrailing()))));
    report
        .put("failed", results.stream().mapToInt(each -> each.failures().size()).sum())
        .put("failures", shown);
  }

  private void addRepeats(Report report) {
    Repeats repeats = results.getFirst().repeats();
    boolean timedOut =
        results.stream()
            .flatMap(each -> each.trials().stream())
            .anyMatch(trial -> trial.status().equals(TrialRecord.TIMEOUT));
    if (repeats.differed() > 0) {
      report.say(
          ("This run cannot be repeated exactly: of %s played twice, %s gave another result. The program may stop by the clock, or take randomness from elsewhere than {seed}."
                  + " The intervals then still hold, on machines as fast as these. They do not if a file that it reads has changed.")
              .formatted(
                  Format.count(repeats.trials(), "trial"), Format.count(repeats.differed())));
    } else if (timedOut) {
      report.say("A time-out depends on the clock, so this run may not repeat exactly.");
    }
    report.put("repeatable", repeats.differed() == 0 && !timedOut);
  }

  private void addReuseOfInputs(Report report) {
    List<TrialRecord> trials = results.getFirst().trials();
    long files =
        trials.stream()
            .map(TrialRecord::input)
            .filter(input -> !input.isEmpty())
            .distinct()
            .count();
    if (files > 0 && files < trials.size()) {
      report.say(
          "The trials share %s, so the intervals hold for just those, and not for others like them."
              .formatted(Format.count(files, "input file")));
    }
  }
}
