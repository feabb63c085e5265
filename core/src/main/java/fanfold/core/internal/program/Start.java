package fanfold.core.internal.program;

import static java.util.Objects.requireNonNull;

import fanfold.core.TrialRecord;
import fanfold.core.internal.ShellWords;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * One start of a program, which plays one block.
 *
 * @param values those of the candidate's parameters
 * @param input the path of the input file, or empty
 */
record Start(
    CommandTemplate command,
    Map<String, String> values,
    long firstTrial,
    int trials,
    int seed,
    String input) {
  /** The command, quoted for a shell. */
  String commandLine() {
    return ShellWords.join(words()) + (readsStandardInput() ? " < " + ShellWords.quote(input) : "");
  }

  /** Returns a record of each trial. */
  List<TrialRecord> run(Workspace workspace, Map<String, String> environment, Duration timeout)
      throws IOException, InterruptedException {
    List<String> words = new ArrayList<>(words().stream().map(workspace::redirected).toList());
    words.set(0, executable(words.get(0), workspace, environment));
    ProcessBuilder builder = new ProcessBuilder(words).directory(workspace.folder().toFile());
    builder.environment().clear();
    builder.environment().putAll(environment);
    builder.environment().putAll(workspace.variables());
    if (readsStandardInput()) {
      builder.redirectInput(workspace.pathOf(input).toFile());
    }
    int lines = command.has(CommandTemplate.TRIALS) ? trials : 0;
    Output out = new Output(new PrintedMeasures(lines));
    Output err = new Output(new PrintedMeasures(lines));
    return recordsOf(Child.run(builder, timeout, out, err), out, err, timeout);
  }

  List<String> words() {
    return command.fill(
        name ->
            switch (name) {
              case CommandTemplate.SEED -> Integer.toString(seed);
              case CommandTemplate.TRIAL -> Long.toString(firstTrial);
              case CommandTemplate.TRIALS -> Integer.toString(trials);
              case CommandTemplate.INPUT -> input;
              default -> requireNonNull(values.get(name));
            });
  }

  private boolean readsStandardInput() {
    return !input.isEmpty() && !command.has(CommandTemplate.INPUT);
  }

  /**
   * Resolves the program's name. ProcessBuilder would use Java's own folder and PATH, and not those
   * of the child.
   */
  private static String executable(
      String name, Workspace workspace, Map<String, String> environment) {
    if (name.contains("/") || name.contains(File.separator)) {
      return workspace.folder().resolve(name).toString();
    }
    return workspace.isOriginal()
        ? name
        : SearchPath.find(name, environment.getOrDefault("PATH", ""))
            .map(Path::toString)
            .orElse(name);
  }

  private List<TrialRecord> recordsOf(
      Child.Ending ending, Output out, Output err, Duration timeout) {
    List<Map<String, Double>> measures = joined(out.finish(), err.finish());
    String printed = ("\n" + out.end()).stripTrailing() + ("\n" + err.end()).stripTrailing();
    if (out.isTooLong() || err.isTooLong()) {
      return failed(
          "too much output",
          "printed more than " + Output.MOST_MEGABYTES + " MB" + printed,
          ending);
    } else if (ending.exitStatus().isEmpty()) {
      return failed(
          TrialRecord.TIMEOUT,
          "was stopped after " + timeout.toMillis() / 1e3 + " s" + printed,
          ending);
    } else if (ending.exitStatus().getAsInt() != 0) {
      return failed(
          "crash", "ended with exit status " + ending.exitStatus().getAsInt() + printed, ending);
    } else if (measures.size() != trials) {
      String problem =
          command.has(CommandTemplate.TRIALS)
              ? "did not print one line of measures for each of its " + trials + " trials"
              : "printed no measure";
      return failed("no score", problem + printed, ending);
    }
    // Only the whole run can tell whether a trial without a score has failed, so its output is
    // kept.
    return IntStream.range(0, trials)
        .mapToObj(
            i ->
                record(
                    i,
                    TrialRecord.OK,
                    measures.get(i),
                    trials > 1 || measures.get(i).containsKey(ProgramSimulation.SCORE)
                        ? ""
                        : printed,
                    ending))
        .toList();
  }

  /** Merges the measures of both streams. Where both have a name, standard output wins. */
  private List<Map<String, Double>> joined(
      List<Map<String, Double>> out, List<Map<String, Double>> err) {
    if (out.size() != trials || err.size() != trials) {
      return out.size() == trials ? out : err;
    }
    return IntStream.range(0, trials)
        .<Map<String, Double>>mapToObj(
            i -> {
              Map<String, Double> both = new HashMap<>(err.get(i));
              both.putAll(out.get(i));
              return both;
            })
        .toList();
  }

  private List<TrialRecord> failed(String status, String output, Child.Ending ending) {
    return IntStream.range(0, trials)
        .mapToObj(i -> record(i, status, Map.of(), i == 0 ? output : "", ending))
        .toList();
  }

  private TrialRecord record(
      int index, String status, Map<String, Double> measures, String output, Child.Ending ending) {
    return new TrialRecord(
        firstTrial + index,
        seed,
        input,
        status,
        measures,
        index == 0 ? ending.seconds() : 0,
        output);
  }
}
