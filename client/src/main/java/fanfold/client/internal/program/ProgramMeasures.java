package fanfold.client.internal.program;

import fanfold.core.TrialRecord;
import fanfold.core.internal.program.PrintedMeasures;
import fanfold.core.internal.program.ProgramSimulation;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Learns from a program's trials which measures it has, and so which trials lack one that counts.
 */
final class ProgramMeasures {
  private final Map<String, Long> timesPrinted = new TreeMap<>();
  private final Set<String> programsThatNameTheirScore = new HashSet<>();
  private final List<String> named;
  private final Optional<String> chosen;

  /**
   * Starts with no trial seen.
   *
   * @param typed the measures and statistics that the study names. Each trial must print those.
   */
  ProgramMeasures(List<String> typed) {
    named = typed.stream().map(ProgramMeasures::measureIn).distinct().toList();
    chosen =
        typed.stream()
            .filter(each -> !each.contains("."))
            .map(ProgramMeasures::measureIn)
            .findFirst();
  }

  /** The measure that a name such as {@code Score.p99} is about. */
  static String measureIn(String typed) {
    return PrintedMeasures.nameFor(StringUtils.substringBefore(typed, '.'));
  }

  /** A record that has all the named measures, to stand in for one that no trial has given yet. */
  TrialRecord sample() {
    Map<String, Double> values = new HashMap<>(Map.of(ProgramSimulation.SCORE, 0.0));
    named.forEach(name -> values.put(name, 0.0));
    return new TrialRecord(0, 0, "", TrialRecord.OK, values, 1, "");
  }

  void learn(Map<String, String> candidate, List<TrialRecord> log) {
    for (TrialRecord trial : log) {
      for (String name : trial.values().keySet()) {
        timesPrinted.merge(
            name.equals(PrintedMeasures.BARE) ? ProgramSimulation.SCORE : name, 1L, Long::sum);
        if (name.equals(ProgramSimulation.SCORE)) {
          programsThatNameTheirScore.add(programOf(candidate));
        }
      }
    }
  }

  /** The main measure, the others that were printed most often, and the time. */
  List<String> names() {
    return Stream.of(
            Stream.of(main()),
            named.stream(),
            mostOftenPrinted().limit(PrintedMeasures.MOST_NAMES).sorted(),
            Stream.of(TrialRecord.SECONDS))
        .flatMap(some -> some)
        .distinct()
        .toList();
  }

  /** The same trials, of which those that lack the main measure or a named one have failed. */
  List<TrialRecord> judge(Map<String, String> candidate, List<TrialRecord> log) {
    List<String> needed =
        Stream.concat(Stream.of(main()), named.stream())
            .filter(name -> !name.equals(TrialRecord.SECONDS))
            .toList();
    boolean bareIsScore = !programsThatNameTheirScore.contains(programOf(candidate));
    return log.stream()
        .map(trial -> trial.failed() ? trial : judge(trial, needed, bareIsScore))
        .toList();
  }

  static String programOf(Map<String, String> candidate) {
    return candidate.getOrDefault(ProgramSimulation.NAME, "");
  }

  /**
   * Marks the trial as failed if it lacks a needed measure. A bare number counts as the score only
   * if {@code bareIsScore}, and is otherwise dropped as ordinary output.
   */
  private static TrialRecord judge(TrialRecord trial, List<String> needed, boolean bareIsScore) {
    Map<String, Double> values = new TreeMap<>(trial.values());
    Double bare = values.remove(PrintedMeasures.BARE);
    if (bare != null && bareIsScore) {
      values.put(ProgramSimulation.SCORE, bare);
    }
    Optional<String> missing =
        needed.stream().filter(name -> !values.containsKey(name)).findFirst();
    String others = values.isEmpty() ? "" : ", only " + String.join(", ", values.keySet());
    return new TrialRecord(
        trial.trial(),
        trial.seed(),
        trial.input(),
        missing.map(name -> "no " + name).orElse(TrialRecord.OK),
        values,
        trial.seconds(),
        missing.map(name -> "printed no " + name + others + trial.output()).orElse(""));
  }

  private String main() {
    return chosen
        .or(
            () ->
                timesPrinted.containsKey(ProgramSimulation.SCORE)
                    ? Optional.empty()
                    : Stream.concat(
                            mostOftenPrinted()
                                .filter(name -> name.endsWith("_" + ProgramSimulation.SCORE)),
                            mostOftenPrinted())
                        .findFirst())
        .orElse(ProgramSimulation.SCORE);
  }

  private Stream<String> mostOftenPrinted() {
    return timesPrinted.entrySet().stream()
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .map(Map.Entry::getKey);
  }
}
