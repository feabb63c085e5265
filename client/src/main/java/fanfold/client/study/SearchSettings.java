package fanfold.client.study;

import fanfold.client.dispatch.Round;
import fanfold.core.BadInput;
import fanfold.core.Choices;
import fanfold.core.Objective;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a study searches. What is null comes from the simulation's objective, or the budget.
 *
 * @param target the value that the measure is to come close to, if there is one
 * @param ranges the text of a range for some parameters
 */
record SearchSettings(
    @Nullable Objective objective,
    @Nullable String measure,
    Objective.@Nullable Aim aim,
    @Nullable Double target,
    @Nullable Integer population,
    Map<String, String> ranges,
    List<Choices> choices,
    List<String> constraints,
    boolean refining) {
  static final SearchSettings DEFAULT =
      new SearchSettings(null, null, null, null, null, Map.of(), List.of(), List.of(), false);

  SearchSettings {
    if (population != null
        && (population < Study.MIN_POPULATION || population > Round.MAX_CANDIDATES)) {
      throw new BadInput(
          "a population must be from %s to %s, not %s"
              .formatted(Study.MIN_POPULATION, Round.MAX_CANDIDATES, population));
    }
  }

  SearchSettings withObjective(Objective other) {
    return new SearchSettings(
        other, measure, aim, target, population, ranges, choices, constraints, refining);
  }

  SearchSettings withGoal(
      String otherMeasure, Objective.Aim otherAim, @Nullable Double otherTarget) {
    return new SearchSettings(
        objective,
        otherMeasure,
        otherAim,
        otherTarget,
        population,
        ranges,
        choices,
        constraints,
        refining);
  }

  SearchSettings withPopulation(int size) {
    return new SearchSettings(
        objective, measure, aim, target, size, ranges, choices, constraints, refining);
  }

  SearchSettings withRange(String parameter, String range) {
    Map<String, String> more = new LinkedHashMap<>(ranges);
    more.put(parameter, range);
    return new SearchSettings(
        objective, measure, aim, target, population, more, choices, constraints, refining);
  }

  SearchSettings withChoices(Choices more) {
    return new SearchSettings(
        objective,
        measure,
        aim,
        target,
        population,
        ranges,
        Stream.concat(choices.stream(), Stream.of(more)).toList(),
        constraints,
        refining);
  }

  SearchSettings withConstraint(String more) {
    return new SearchSettings(
        objective,
        measure,
        aim,
        target,
        population,
        ranges,
        choices,
        Stream.concat(constraints.stream(), Stream.of(more)).toList(),
        refining);
  }

  SearchSettings withRefining() {
    return new SearchSettings(
        objective, measure, aim, target, population, ranges, choices, constraints, true);
  }
}
