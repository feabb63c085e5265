package fanfold.client.study;

import static java.util.Objects.requireNonNull;

import fanfold.client.dispatch.Round;
import fanfold.client.dispatch.Rounds;
import fanfold.client.internal.rounds.WideRound;
import fanfold.client.stats.Conditional;
import fanfold.client.stats.Goal;
import fanfold.core.BadInput;
import fanfold.core.Measure;
import fanfold.core.Tally;
import fanfold.core.TrialRecord;
import fanfold.core.internal.Catalog;
import io.jenetics.Gene;
import io.jenetics.Genotype;
import io.jenetics.Phenotype;
import io.jenetics.engine.Evaluator;
import io.jenetics.util.ISeq;
import io.jenetics.util.Seq;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Scores a whole generation of a Jenetics engine in one round of calls. Get one from {@link
 * Study#evaluator}.
 *
 * <pre>{@code
 * try (var session = study.onLambda(1.00).open()) {
 *   var evaluator = study.<IntegerGene>evaluator(
 *       session, "cost", 10_000, genotype -> Map.of("agents", genotype.gene().intValue()));
 *   var engine = new Engine.Builder<>(evaluator, Genotype.of(IntegerChromosome.of(1, 21)))
 *       .minimizing().build();
 *   var last = engine.stream().limit(20).reduce((earlier, later) -> later).orElseThrow();
 * }
 * }</pre>
 *
 * <p>Each generation plays fresh draws, which all its individuals share. Survivors are scored
 * again, so that none lives on a lucky score, and equal individuals are played once. The best
 * fitness of a generation is still partly luck: measure the winner with {@link Study#run(Rounds,
 * long)}.
 *
 * <p>An individual is invalid if the simulation refuses its values, or they break one of the
 * study's constraints on parameters. It plays nothing, and a copy of a valid one takes its place,
 * as it does of one whose conditional measure no trial recorded, or whose program failed in any
 * trial. Constraints on measures are left to the engine.
 *
 * <p>The evaluator is thread-safe. Its draws follow the order of the calls to {@link #eval}, so a
 * run is repeatable if one seeded engine uses it.
 *
 * @param <G> the gene
 */
public final class GenerationEvaluator<G extends Gene<?, G>> implements Evaluator<G, Double> {
  private static final int TRIES_FOR_A_VALID_ONE = 10_000;

  private record Decoded<G extends Gene<?, G>>(
      Phenotype<G, Double> individual, Map<String, String> candidate) {}

  private final AtomicInteger generations = new AtomicInteger();
  private final Catalog catalog;
  private final StudySpec spec;
  private final Validity validity;
  private final Rounds rounds;
  private final String measure;
  private final long trials;
  private final Function<Genotype<G>, Map<String, ?>> decoder;

  GenerationEvaluator(
      Catalog catalog,
      StudySpec spec,
      Rounds rounds,
      String measure,
      long trials,
      Function<Genotype<G>, Map<String, ?>> decoder) {
    this.catalog = catalog;
    this.spec = spec;
    this.rounds =
        new StudyRunner(catalog, spec.reporting(List.of(measure)), new StudyListener() {})
            .summing(rounds);
    this.measure = measure;
    this.trials = trials;
    this.decoder = decoder;
    validity =
        new Validity(
            catalog.named(spec.simulation()), spec.parameters(), spec.search().constraints());
  }

  @Override
  public ISeq<Phenotype<G, Double>> eval(Seq<Phenotype<G, Double>> population) {
    List<Decoded<G>> valid = validOnes(population.stream()).toList();
    if (valid.isEmpty() && !population.isEmpty()) {
      valid = List.of(anyValidLike(population.get(0)));
    }
    Map<Map<String, String>, Double> fitness =
        meansOf(valid.stream().map(Decoded::candidate).distinct().toList());
    List<Phenotype<G, Double>> scored =
        valid.stream()
            .map(each -> each.individual.withFitness(requireNonNull(fitness.get(each.candidate))))
            .filter(each -> !each.fitness().isNaN())
            .toList();
    if (scored.isEmpty() && !population.isEmpty()) {
      throw new BadInput("no trial of this generation has a value for " + measure);
    }
    // Only the engine knows whether a low fitness is good, so no fitness can mean "invalid".
    return IntStream.range(0, population.size())
        .mapToObj(i -> scored.get(i % scored.size()))
        .collect(ISeq.toISeq());
  }

  private Decoded<G> anyValidLike(Phenotype<G, Double> invalid) {
    Stream<Genotype<G>> others = invalid.genotype().instances().limit(TRIES_FOR_A_VALID_ONE);
    return validOnes(others.map(genotype -> Phenotype.of(genotype, invalid.generation())))
        .findFirst()
        .orElseThrow(
            () -> new BadInput("no individual that was tried is valid: " + validity.lastRefusal()));
  }

  private Stream<Decoded<G>> validOnes(Stream<Phenotype<G, Double>> individuals) {
    return individuals
        .map(each -> new Decoded<>(each, StudySpec.asText(decoder.apply(each.genotype()))))
        .filter(each -> validity.isValid(each.candidate));
  }

  private Map<Map<String, String>, Double> meansOf(List<Map<String, String>> candidates) {
    String phase = spec.phaseOfStep("generation-" + generations.incrementAndGet());
    if (generations.get() == 1 && !candidates.isEmpty()) {
      StudySpec first =
          spec.withCandidates(candidates.subList(0, 1))
              .reporting(
                  catalog.program(spec.simulation()).map(_ -> List.of(measure)).orElse(List.of()));
      Measure.named(
          Conditional.measureOf(measure),
          new StudyRunner(catalog, first, new StudyListener() {}).measures());
    }
    Round like = Round.of(spec.simulation(), spec.parameters(), spec.seed(), phase, trials);
    Iterator<Tally> tallies =
        WideRound.of(like, candidates, Round.MAX_CANDIDATES).play(rounds::playAll).iterator();
    Map<Map<String, String>, Double> means = new HashMap<>();
    Goal mean = new Goal(measure, 1, false);
    for (Map<String, String> candidate : candidates) {
      Tally tally = tallies.next();
      means.put(
          candidate,
          tally.log().stream().anyMatch(TrialRecord::failed) ? Double.NaN : mean.value(tally));
    }
    return means;
  }
}
