package fanfold.client.study;

import fanfold.client.dispatch.Round;
import fanfold.client.internal.search.Inequality;
import fanfold.core.Objective;
import fanfold.core.internal.QuantileSketch;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Everything about a study that decides its result, apart from the simulation's code.
 *
 * @param phase empty for the task's usual phase
 * @param statistics the names of the statistics to report beside the means
 */
record StudySpec(
    String simulation,
    long seed,
    String phase,
    Map<String, String> parameters,
    List<Map<String, String>> candidates,
    SearchSettings search,
    List<String> statistics) {
  static StudySpec of(String simulation, long seed) {
    return new StudySpec(
        simulation, seed, "", Map.of(), List.of(Map.of()), SearchSettings.DEFAULT, List.of());
  }

  StudySpec with(Map<String, ?> more) {
    return new StudySpec(
        simulation, seed, phase, plus(parameters, more), candidates, search, statistics);
  }

  StudySpec vary(String parameter, List<?> values) {
    return withCandidates(
        candidates.stream()
            .flatMap(
                candidate ->
                    values.stream().map(value -> plus(candidate, Map.of(parameter, value))))
            .toList());
  }

  StudySpec withCandidates(List<? extends Map<String, ?>> others) {
    return new StudySpec(
        simulation,
        seed,
        phase,
        parameters,
        others.stream().map(StudySpec::asText).toList(),
        search,
        statistics);
  }

  StudySpec withPhase(String other) {
    return new StudySpec(simulation, seed, other, parameters, candidates, search, statistics);
  }

  StudySpec withSearch(SearchSettings other) {
    return new StudySpec(simulation, seed, phase, parameters, candidates, other, statistics);
  }

  StudySpec reporting(List<String> more) {
    return new StudySpec(
        simulation,
        seed,
        phase,
        parameters,
        candidates,
        search,
        Stream.concat(statistics.stream(), more.stream()).toList());
  }

  /** Has a model sketch these numbers finely. */
  StudySpec sketching(Stream<String> numbers) {
    String names = sketchesFor(numbers);
    return names.isEmpty() ? this : with(Map.of(QuantileSketch.PARAMETER, names));
  }

  static String sketchesFor(Stream<String> numbers) {
    return numbers.distinct().sorted().collect(Collectors.joining("."));
  }

  /** Every value that the study gives a parameter. */
  Stream<String> values() {
    Stream<String> set =
        Stream.concat(Stream.of(parameters), candidates.stream())
            .flatMap(each -> each.values().stream());
    return Stream.concat(set, search.choices().stream().flatMap(each -> each.values().stream()));
  }

  /** The measures and statistics that it reports, improves or bounds, as they were typed. */
  List<String> namedMeasures(List<String> parameterNames) {
    Optional<Objective> objective = Optional.ofNullable(search.objective());
    Stream<String> bounded =
        Stream.concat(
                search.constraints().stream(),
                objective.stream().flatMap(each -> each.constraints().stream()))
            .flatMap(text -> Inequality.allIn(text, parameterNames).stream())
            .filter(each -> !each.isAbout(parameterNames))
            .flatMap(each -> each.factors().keySet().stream());
    Stream<String> goal =
        Optional.ofNullable(search.measure()).or(() -> objective.map(Objective::measure)).stream();
    return Stream.of(goal, statistics.stream(), bounded).flatMap(names -> names).toList();
  }

  String phaseOr(String usual) {
    return phase.isEmpty() ? usual : phase;
  }

  /** The phase of one step of a task that takes several rounds. */
  String phaseOfStep(String step) {
    return phase.isEmpty() ? step : phase + "-" + step;
  }

  Round round(boolean paired, String roundPhase, long trials) {
    return new Round(simulation, parameters, candidates, paired, seed, roundPhase, trials);
  }

  /** The values as text, in their order. */
  static Map<String, String> asText(Map<String, ?> values) {
    return plus(Map.of(), values);
  }

  private static Map<String, String> plus(Map<String, String> texts, Map<String, ?> values) {
    Map<String, String> all = new LinkedHashMap<>(texts);
    values.forEach((name, value) -> all.put(name, value.toString()));
    return Collections.unmodifiableMap(all);
  }
}
