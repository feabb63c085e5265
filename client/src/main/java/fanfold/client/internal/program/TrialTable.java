package fanfold.client.internal.program;

import static java.util.stream.Collectors.joining;

import fanfold.client.dispatch.Round;
import fanfold.client.internal.text.Csv;
import fanfold.core.TrialRecord;
import fanfold.core.internal.program.ProgramSimulation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Collects every trial of a program, as the rows of a CSV file. */
public final class TrialTable {
  public static final String FILE = "trials.csv";

  /**
   * The CSV writer takes so many rows at a time, so that the cells of all are never in memory
   * together.
   */
  private static final int ROWS_AT_ONCE = 10_000;

  private record Played(ProgramSimulation program, Round round, List<List<TrialRecord>> logs) {}

  private final Map<Round, Played> rounds = new LinkedHashMap<>();
  private List<String> measures = List.of();

  /** Adds a round's trials, in place of any shorter version of the same round. */
  void put(
      ProgramSimulation program,
      Round round,
      List<List<TrialRecord>> logs,
      List<String> measuresSoFar) {
    rounds.put(round.withTrials(1), new Played(program, round, logs));
    measures = measuresSoFar;
  }

  long failures() {
    return rounds.values().stream()
        .flatMap(each -> each.logs.stream())
        .flatMap(List::stream)
        .filter(TrialRecord::failed)
        .count();
  }

  /** Empty unless a program has played. */
  public Optional<String> csv() {
    if (rounds.isEmpty()) {
      return Optional.empty();
    }
    List<String> varied =
        rounds.keySet().stream()
            .flatMap(round -> round.candidates().stream())
            .flatMap(each -> each.keySet().stream())
            .distinct()
            .toList();
    Stream<List<Object>> rows = rounds.values().stream().flatMap(played -> rowsOf(played, varied));
    return Optional.of(
        Stream.concat(Stream.of(headings(varied)), rows)
            .gather(Gatherers.windowFixed(ROWS_AT_ONCE))
            .map(Csv::of)
            .collect(joining()));
  }

  /**
   * A parameter or a measure may have the name of another column, as when a program prints its
   * seed.
   */
  private List<Object> headings(List<String> varied) {
    List<Object> headings = new ArrayList<>(List.of("phase", "trial", "seed", "input", "status"));
    List<String> last = List.of("command", "output");
    varied.forEach(
        name ->
            headings.add(
                headings.contains(name) || last.contains(name) || measures.contains(name)
                    ? "given " + name
                    : name));
    measures.forEach(
        name ->
            headings.add(
                headings.contains(name) || last.contains(name) ? "printed " + name : name));
    headings.addAll(last);
    return headings;
  }

  /**
   * A trial's value, even if the trial failed. A missing value is NaN, which gives an empty cell.
   */
  private static double valueIn(TrialRecord trial, String measure) {
    return measure.equals(TrialRecord.SECONDS) && trial.seconds() > 0
        ? trial.seconds()
        : trial.values().getOrDefault(measure, Double.NaN);
  }

  private Stream<List<Object>> rowsOf(Played played, List<String> varied) {
    return IntStream.range(0, played.logs.size())
        .boxed()
        .flatMap(
            i ->
                played.logs.get(i).stream()
                    .map(trial -> rowOf(played, played.round.candidates().get(i), trial, varied)));
  }

  private List<Object> rowOf(
      Played played, Map<String, String> candidate, TrialRecord trial, List<String> varied) {
    List<Object> row =
        new ArrayList<>(
            List.of(
                played.round.phase(), trial.trial(), trial.seed(), trial.input(), trial.status()));
    varied.forEach(name -> row.add(candidate.getOrDefault(name, "")));
    measures.forEach(name -> row.add(valueIn(trial, name)));
    boolean beginsAStart = trial.trial() % played.program.manifest().trialsPerStart() == 0;
    row.add(
        beginsAStart
            ? played.program.commandOf(
                played.round.parameters(), candidate, trial, played.round.trials())
            : "");
    row.add(trial.output().replace("\n", " | "));
    return row;
  }
}
