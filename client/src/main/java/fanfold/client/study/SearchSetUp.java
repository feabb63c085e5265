package fanfold.client.study;

import fanfold.client.dispatch.Round;
import fanfold.client.internal.search.Constraints;
import fanfold.client.internal.search.OrderSpace;
import fanfold.client.internal.search.SearchPlan;
import fanfold.client.internal.search.SearchSpace;
import fanfold.client.internal.search.StagedSearch;
import fanfold.client.stats.Goal;
import fanfold.client.stats.Requirement;
import fanfold.client.stats.Statistic;
import fanfold.core.BadInput;
import fanfold.core.Choices;
import fanfold.core.Dimension;
import fanfold.core.Measure;
import fanfold.core.Model;
import fanfold.core.Objective;
import fanfold.core.Parameter;
import fanfold.core.Settings;
import fanfold.core.Simulation;
import fanfold.core.internal.Catalog;
import fanfold.core.internal.QuantileSketch;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** What a study's search changes, improves and must satisfy, checked before anything is spent. */
final class SearchSetUp {
  /** A mean that must keep a bound says little on fewer trials than this. */
  private static final int LEAST_FOR_A_REQUIREMENT = 20;

  private final Catalog catalog;
  private final Simulation simulation;
  private final StudySpec spec;
  private final Optional<Objective> objective;
  private final SearchSpace<?, ?> space;
  private final List<ConstraintText> onParameters = new ArrayList<>();
  private final List<ConstraintText> onMeasures = new ArrayList<>();
  private final Map<String, String> example;
  private String lastRefusal = "";

  SearchSetUp(Catalog catalog, StudySpec spec) {
    if (spec.candidates().size() > 1 || !spec.candidates().getFirst().isEmpty()) {
      throw new BadInput("a search chooses its own candidates, so the study cannot vary any");
    }
    this.catalog = catalog;
    this.spec = spec;
    simulation = catalog.named(spec.simulation());
    objective =
        Optional.ofNullable(spec.search().objective())
            .or(() -> simulation.objective(Settings.of(simulation, spec.parameters())));
    SearchSpace<?, ?> whole = SearchSpace.of(dimensions(), spec.parameters().keySet());
    space =
        spec.search().refining() && whole instanceof OrderSpace orders
            ? new OrderSpace(orders.ranking(), true)
            : whole;
    List<String> parameters = simulation.parameters().stream().map(Parameter::name).toList();
    Stream.concat(
            objective.stream().flatMap(each -> each.constraints().stream()),
            spec.search().constraints().stream())
        .map(ConstraintText::of)
        .forEach(each -> (each.isAbout(parameters) ? onParameters : onMeasures).add(each));
    example = exampleOf(space);
  }

  /** The parameters of a candidate that can be played. */
  Map<String, String> example() {
    return example;
  }

  /** The search. The sample shows what a candidate records beside another. */
  StagedSearch<?, ?> search(Result sample, long trials) {
    SearchSettings asked = spec.search();
    String measure =
        Optional.ofNullable(asked.measure())
            .or(() -> objective.map(Objective::measure))
            .orElseThrow(
                () ->
                    new BadInput(
                        simulation.name()
                            + " declares no objective(), so say what to --minimise or --maximise"));
    Goal goal =
        goalOf(
            sample,
            measure,
            (asked.aim() != null ? asked.aim() : objective.orElseThrow().aim())
                    == Objective.Aim.HIGHEST
                ? 1
                : -1);
    if (sample.tally().moments().containsKey(goal.measure())
        && sample.difference(goal.measure()).isEmpty()) {
      throw new BadInput(
          "a search needs the differences of %s between paired candidates, which a Model records"
              .formatted(goal.measure()));
    }
    // A later constraint on the same side of a measure replaces an earlier one.
    Map<Goal, Requirement> requirements = new LinkedHashMap<>();
    for (ConstraintText each : onMeasures) {
      Goal bounded = goalOf(sample, each.left(), each.sign());
      requirements.put(bounded, new Requirement(bounded, each.bound()));
    }
    List<String> judged =
        Stream.concat(Stream.of(goal), requirements.keySet().stream()).map(Goal::measure).toList();
    return new StagedSearch<>(
        space,
        goal,
        new Constraints(this::isValid, List.copyOf(requirements.values())),
        plan(judged, requirements.values(), trials));
  }

  /** A bound on a chance says little until a few of the rarer outcomes are expected. */
  private static long leastSample(Requirement each) {
    double rarer = each.goal().share() ? Math.min(each.bound(), 1 - each.bound()) : 0;
    return Math.max(LEAST_FOR_A_REQUIREMENT, rarer > 0 ? (long) (4 / rarer) : 0);
  }

  private SearchPlan plan(List<String> judged, Collection<Requirement> requirements, long trials) {
    List<Statistic> statistics =
        judged.stream().flatMap(name -> Statistic.named(name).stream()).toList();
    Map<String, String> parameters = new HashMap<>(spec.parameters());
    if (simulation instanceof Model) {
      parameters.put(
          QuantileSketch.PARAMETER,
          StudySpec.sketchesFor(statistics.stream().map(Statistic::number)));
    }
    Integer population = spec.search().population();
    Round first =
        spec.withCandidates(List.of(example)).round(false, spec.phaseOr("search"), trials);
    long leastSample =
        Stream.concat(
                statistics.stream().map(Statistic::leastSample),
                requirements.stream().map(SearchSetUp::leastSample))
            .reduce(1L, Math::max);
    return new SearchPlan(
        spec.simulation(),
        parameters,
        spec.seed(),
        first.phase(),
        catalog.blockSize(first.asBatch()),
        trials,
        population == null ? OptionalInt.empty() : OptionalInt.of(population),
        leastSample);
  }

  /** The declared dimensions, of which the study's own ranges and choices replace some. */
  private List<Dimension> dimensions() {
    Map<String, Dimension> all = new LinkedHashMap<>();
    objective.ifPresent(
        declared -> declared.dimensions().forEach(each -> all.put(each.parameter(), each)));
    spec.search()
        .ranges()
        .forEach(
            (name, text) -> {
              Parameter<?> parameter = ParameterText.named(simulation, name);
              all.put(
                  parameter.name(),
                  ParameterText.range(
                      parameter, text, Optional.ofNullable(all.get(parameter.name()))));
            });
    for (Choices choices : spec.search().choices()) {
      choices
          .values()
          .forEach(
              value ->
                  Objects.requireNonNull(
                      ParameterText.named(simulation, choices.parameter()).reader().apply(value)));
      all.put(choices.parameter(), choices);
    }
    if (all.isEmpty()) {
      throw new BadInput(
          simulation.name()
              + " declares no objective() to search, so give a range such as NAME=1..9");
    }
    return List.copyOf(all.values());
  }

  private <T> Map<String, String> exampleOf(SearchSpace<?, T> any) {
    return any.parametersOf(
        any.validExample(this::isValid)
            .orElseThrow(
                () -> new BadInput("no candidate that was tried is valid: " + lastRefusal)));
  }

  private boolean isValid(Map<String, String> candidate) {
    try {
      Map<String, String> texts = new HashMap<>(spec.parameters());
      texts.putAll(candidate);
      Settings settings = Settings.of(simulation, texts);
      for (ConstraintText each : onParameters) {
        if (!each.holds(simulation, settings)) {
          throw new BadInput("it breaks the constraint on " + each.left());
        }
      }
      // A model refuses conflicting settings when it sets up, which asking for its measures does.
      simulation.measures(settings);
      return true;
    } catch (BadInput e) {
      lastRefusal = String.valueOf(e.getMessage());
      return false;
    } catch (RuntimeException | AssertionError | StackOverflowError | LinkageError _) {
      // Playing it will report this failure, with the candidate and the line.
      return true;
    }
  }

  private static Goal goalOf(Result sample, String typed, int sign) {
    Measure measure = sample.measureLike(typed);
    return new Goal(measure.name(), sign, measure.share());
  }
}
