package fanfold.client.study;

import fanfold.client.dispatch.Round;
import fanfold.client.internal.rounds.Batches;
import fanfold.client.internal.search.Constraints;
import fanfold.client.internal.search.Inequality;
import fanfold.client.internal.search.OrderSpace;
import fanfold.client.internal.search.SearchPlan;
import fanfold.client.internal.search.SearchSpace;
import fanfold.client.internal.search.StagedSearch;
import fanfold.client.stats.Conditional;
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
import fanfold.core.internal.program.Inputs;
import fanfold.core.internal.program.ProgramSimulation;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** What a study's search changes, improves and must satisfy, checked before anything is spent. */
final class SearchSetUp {
  /**
   * A mean that must keep a bound or reach a target, or that only some trials record, says little
   * on fewer trials.
   */
  private static final int LEAST_FOR_A_LEVEL = 20;

  private final Catalog catalog;
  private final Simulation simulation;
  private final StudySpec spec;
  private final Optional<Objective> objective;
  private final SearchSpace<?, ?> space;
  private final Validity validity;
  private final Map<String, String> example;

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
    Map<String, String> defaults = new HashMap<>();
    simulation.parameters().forEach(each -> defaults.put(each.name(), each.fallback()));
    SearchSpace<?, ?> whole = SearchSpace.of(dimensions(), spec.parameters().keySet(), defaults);
    space =
        spec.search().refining() && whole instanceof OrderSpace orders
            ? orders.onlyRefined()
            : whole;
    validity =
        new Validity(
            simulation,
            spec.parameters(),
            Stream.concat(
                    objective.stream().flatMap(each -> each.constraints().stream()),
                    spec.search().constraints().stream())
                .toList());
    example = exampleOf(space);
  }

  /** The parameters of a candidate that can be played. */
  Map<String, String> example() {
    return example;
  }

  /**
   * Builds the search.
   *
   * @param sample a result that shows what a candidate records when it is paired with another
   */
  StagedSearch<?, ?> search(Result sample, long trials) {
    Goal goal = goal(sample);
    List<Requirement> asked = requirementsIn(spec.search().constraints(), sample);
    List<Requirement> requirements =
        new ArrayList<>(
            requirementsIn(objective.map(Objective::constraints).orElse(List.of()), sample));
    // A study's own bound replaces one that the simulation declares on the same side of a measure.
    for (Requirement own : asked) {
      requirements.removeIf(
          declared -> declared.goal().equals(own.goal()) && declared.added().equals(own.added()));
    }
    requirements.addAll(asked);
    Constraints constraints = new Constraints(validity::violation, List.copyOf(requirements));

    return new StagedSearch<>(space, goal, constraints, plan(goal, constraints, trials));
  }

  private Goal goal(Result sample) {
    SearchSettings asked = spec.search();
    String typed =
        Optional.ofNullable(asked.measure())
            .or(() -> objective.map(Objective::measure))
            .orElseThrow(
                () ->
                    new BadInput(
                        simulation.name()
                            + " declares no objective(), so say what to --minimise, --maximise or --target"));
    Measure measure = sample.measureLike(typed);
    if (sample.tally().moments().containsKey(measure.name())
        && sample.difference(measure.name()).isEmpty()) {
      throw new BadInput(
          "a search needs the differences of %s between paired candidates, which a Model records"
              .formatted(measure.name()));
    }
    Double target = asked.target();
    if (target != null && measure.share() && (target < 0 || target > 1)) {
      throw new BadInput(
          measure.name() + " is a share, so its target lies from 0 to 1, or from 0% to 100%");
    }
    Objective.Aim aim = asked.aim() != null ? asked.aim() : objective.orElseThrow().aim();
    return new Goal(measure.name(), aim == Objective.Aim.HIGHEST ? 1 : -1, measure.share(), target);
  }

  private List<Requirement> requirementsIn(List<String> constraints, Result sample) {
    List<String> measures = sample.measures().stream().map(Measure::name).toList();
    return constraints.stream()
        .filter(validity.constraintsOnMeasures()::contains)
        .flatMap(text -> Inequality.allIn(text, measures).stream())
        .map(each -> requirement(each, sample))
        .toList();
  }

  /** The inequality, divided by its first factor. */
  private Requirement requirement(Inequality inequality, Result sample) {
    BigDecimal first = inequality.factors().values().iterator().next();
    ToDoubleFunction<BigDecimal> divided =
        number -> number.divide(first, MathContext.DECIMAL128).doubleValue();
    List<Requirement.Term> terms = new ArrayList<>();
    inequality
        .factors()
        .forEach(
            (typed, factor) -> {
              Measure measure = measureIn(inequality, typed, sample);
              Goal goal = new Goal(measure.name(), factor.signum(), measure.share());
              terms.add(new Requirement.Term(divided.applyAsDouble(factor), goal));
            });
    return new Requirement(
        terms.getFirst().goal(),
        divided.applyAsDouble(inequality.constant().negate()),
        terms.subList(1, terms.size()));
  }

  private Measure measureIn(Inequality inequality, String typed, Result sample) {
    try {
      return sample.measureLike(typed);
    } catch (BadInput e) {
      throw simulation.parameters().stream().anyMatch(each -> each.name().equalsIgnoreCase(typed))
          ? new BadInput(
              "%s names the parameter %s beside what is no parameter. A constraint is on parameters alone, or on measures alone"
                  .formatted(BadInput.quote(inequality.text()), typed),
              e)
          : e;
    }
  }

  /** A bound on a chance says little until a few of the rarer outcomes are expected. */
  private static long leastSample(Requirement each) {
    double rarer = each.goal().share() ? Math.min(each.bound(), 1 - each.bound()) : 0;
    return Math.max(LEAST_FOR_A_LEVEL, rarer > 0 ? (long) (4 / rarer) : 0);
  }

  private static long leastSample(String measure) {
    return Statistic.named(measure).map(Statistic::leastSample).orElse(1L)
        * (Conditional.isName(Statistic.numberIn(measure)) ? LEAST_FOR_A_LEVEL : 1);
  }

  private SearchPlan plan(Goal goal, Constraints constraints, long trials) {
    List<String> judged = constraints.measuresBeside(goal);
    List<Statistic> statistics =
        judged.stream().flatMap(name -> Statistic.named(name).stream()).toList();

    Map<String, String> parameters = new HashMap<>(spec.parameters());
    if (simulation instanceof ProgramSimulation) {
      parameters.put(Inputs.PARAMETER, Inputs.TO_CHOOSE);
    }
    if (simulation instanceof Model || simulation instanceof ProgramSimulation) {
      parameters.put(
          QuantileSketch.PARAMETER,
          StudySpec.sketchesFor(
              statistics.stream().map(Statistic::number).map(Conditional::measureOf)));
    }
    Integer population = spec.search().population();
    Round first =
        spec.withCandidates(List.of(example)).round(false, spec.phaseOr("search"), trials);
    long leastSample =
        Stream.concat(
                judged.stream().map(SearchSetUp::leastSample),
                constraints.requirements().stream().map(SearchSetUp::leastSample))
            .reduce(goal.target() == null ? 1L : LEAST_FOR_A_LEVEL, Math::max);
    return new SearchPlan(
        spec.simulation(),
        parameters,
        spec.seed(),
        first.phase(),
        catalog.blockSize(Batches.of(first)),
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
        any.validExample(validity::violation)
            .orElseThrow(
                () ->
                    new BadInput(
                        "no candidate that was tried is valid, nor are the defaults: "
                            + validity.lastRefusal())));
  }
}
