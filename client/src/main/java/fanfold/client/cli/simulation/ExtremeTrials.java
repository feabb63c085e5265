package fanfold.client.cli.simulation;

import fanfold.client.cli.options.Assignments;
import fanfold.client.internal.text.Format;
import fanfold.client.report.Report;
import fanfold.client.report.Section;
import fanfold.client.study.Result;
import fanfold.client.study.Study;
import fanfold.core.TrialValue;
import fanfold.core.internal.program.ProgramSimulation;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * The trials of a run with the lowest and the highest values of its main measure, and with the
 * largest differences, each with the command that repeats it.
 */
record ExtremeTrials(
    Study study, List<Result> results, String measure, Optional<String> replayCommand) {
  /** The trials of any further candidates appear only in the JSON. */
  private static final int MOST_CANDIDATES_SHOWN = 3;

  /** One extreme trial. The components are the JSON keys. */
  private record Row(Map<String, String> variant, long trial, double value, String command) {}

  void addTo(Report report) {
    List<Row> extremes = rowsOf(result -> result.extremeTrials(measure));
    List<Row> differences =
        rowsOf(
            result ->
                result.largestDifferences(measure).stream()
                    .filter(each -> each.value() != 0)
                    .toList());
    if (results.size() <= MOST_CANDIDATES_SHOWN) {
      addTable(
          report, "The trials with the lowest and the highest " + measure + ":", measure, extremes);
      addTable(
          report,
          "The trials with the largest differences from the first candidate:",
          "difference",
          differences);
    }
    report.put("extremeTrials", extremes).put("largestDifferences", differences);
  }

  private List<Row> rowsOf(Function<Result, List<TrialValue>> trials) {
    return results.stream()
        .flatMap(
            result ->
                trials.apply(result).stream()
                    .map(
                        each ->
                            new Row(
                                result.candidate(),
                                each.trial(),
                                each.value(),
                                commandOf(result, each.trial()))))
        .toList();
  }

  private String commandOf(Result result, long trial) {
    if (study.simulation() instanceof ProgramSimulation program) {
      return program.commandOf(
          study.parameters(),
          result.candidate(),
          result.trials().get((int) trial),
          result.tally().trials());
    }
    return replayCommand
        .map(
            command -> command + (result.phase().equals("run") ? "" : result.phase() + ":") + trial)
        .orElse("");
  }

  private void addTable(Report report, String title, String heading, List<Row> rows) {
    // A model's command plays all its candidates, so it does not say which one is meant.
    boolean named = results.size() > 1 && !(study.simulation() instanceof ProgramSimulation);
    int from = named ? 0 : 1;
    if (!rows.isEmpty()) {
      report
          .say(title)
          .add(
              new Section.Table(
                  List.of("candidate", "trial", heading, "to repeat it").subList(from, 4),
                  rows.stream()
                      .map(
                          row ->
                              List.of(
                                      new Assignments(row.variant).name(),
                                      Long.toString(row.trial),
                                      Format.plain(row.value),
                                      row.command)
                                  .subList(from, 4))
                      .toList()));
    }
  }
}
