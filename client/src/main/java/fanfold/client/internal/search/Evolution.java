package fanfold.client.internal.search;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import fanfold.client.stats.Generation;
import io.jenetics.Gene;
import io.jenetics.Phenotype;
import io.jenetics.TruncationSelector;
import io.jenetics.engine.Engine;
import io.jenetics.engine.EvolutionResult;
import io.jenetics.engine.EvolutionStart;
import io.jenetics.util.ISeq;
import io.jenetics.util.RandomRegistry;
import io.jenetics.util.Seq;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * The genetic algorithm. Survivors are scored afresh in each generation, on draws that the whole
 * generation shares, so that none survives on one lucky score. The surrogate learns from each
 * generation, and guides the breeding of the next.
 */
final class Evolution<G extends Gene<?, G>, T> {
  private static final double OFFSPRING = 0.9;

  private final SearchSpace<G, T> space;
  private final CandidateEvaluator<T> evaluator;
  private final Schedule schedule;
  private final Consumer<Generation> listener;
  private int generations;
  private List<Scored<T>> ranked = List.of();
  private Surrogate<T> surrogate;

  Evolution(
      SearchSpace<G, T> space,
      CandidateEvaluator<T> evaluator,
      Schedule schedule,
      Consumer<Generation> listener) {
    this.space = space;
    this.evaluator = evaluator;
    this.schedule = schedule;
    this.listener = listener;
    surrogate = space.surrogate();
  }

  /** Returns a climber that stands on the best of the last generation. */
  Climber<T> run(RandomGenerator random) {
    // The generator is a scoped value, which the engine's own threads would not see.
    RandomRegistry.with(random).run(this::evolve);
    return new Climber<>(ranked, _ -> true, surrogate);
  }

  private void evolve() {
    ISeq<Phenotype<G, Double>> population =
        score(
            space
                .genotypes()
                .instances()
                .limit(schedule.population())
                .map(genotype -> Phenotype.<G, Double>of(genotype, 1))
                .collect(ISeq.toISeq()));
    while (generations < schedule.evolution().steps()) {
      EvolutionResult<G, Double> result =
          engine().evolve(EvolutionStart.of(population, generations));
      if (result.invalidCount() > 0) {
        throw new IllegalStateException("an alterer broke " + result.invalidCount() + " genotypes");
      }
      population = result.population();
    }
  }

  /** Each generation has an engine of its own, whose alterer knows the latest surrogate. */
  private Engine<G, Double> engine() {
    return new Engine.Builder<G, Double>(this::score, space.genotypes())
        .populationSize(schedule.population())
        .offspringFraction(OFFSPRING)
        .offspringSelector(space.selector(schedule.population()))
        .survivorsSelector(new TruncationSelector<>())
        .alterers(space.alterer(surrogate))
        .maximalPhenotypeAge(Long.MAX_VALUE)
        .executor(Runnable::run)
        .build();
  }

  private ISeq<Phenotype<G, Double>> score(Seq<Phenotype<G, Double>> individuals) {
    // The engine also asks for the scores of the generation that it starts from.
    if (individuals.forAll(Phenotype::isEvaluated)) {
      return individuals.asISeq();
    }
    List<T> everyone = individuals.stream().map(each -> space.decode(each.genotype())).toList();
    List<T> candidates = everyone.stream().distinct().toList();
    long trials =
        (schedule.evolution().end() - evaluator.played())
            / (schedule.evolution().steps() - generations);
    long sample = evaluator.plan().sampleFor(trials, candidates.size());
    ranked = Scored.bestFirst(evaluator.score("evolve", candidates, sample));
    surrogate = surrogate.fittedTo(ranked);

    Map<T, Double> fitnessOf = ranked.stream().collect(toMap(Scored::candidate, Scored::fitness));
    double[] fitness =
        everyone.stream().mapToDouble(each -> requireNonNull(fitnessOf.get(each))).toArray();
    report(fitness, sample);
    return IntStream.range(0, fitness.length)
        .mapToObj(i -> individuals.get(i).withFitness(fitness[i]))
        .collect(ISeq.toISeq());
  }

  /**
   * The median is over all individuals, duplicates included. Once the population has converged, the
   * distinct ones are mostly fresh mutants, and would understate it.
   */
  private void report(double[] fitness, long sample) {
    double median = Arrays.stream(fitness).sorted().toArray()[(fitness.length - 1) / 2];
    int sign = evaluator.goal().sign();
    double best = ranked.getFirst().fitness();
    listener.accept(
        new Generation(++generations, ranked.size(), sample, sign * best, sign * median));
  }
}
