package fanfold.client.internal.search;

import static java.util.Objects.requireNonNull;

import fanfold.client.stats.Estimate;
import fanfold.client.stats.Generation;
import fanfold.client.stats.Goal;
import fanfold.core.Draws;
import fanfold.core.Tally;
import io.jenetics.Gene;
import io.jenetics.Phenotype;
import io.jenetics.TournamentSelector;
import io.jenetics.TruncationSelector;
import io.jenetics.engine.Engine;
import io.jenetics.engine.EvolutionResult;
import io.jenetics.engine.EvolutionStart;
import io.jenetics.util.ISeq;
import io.jenetics.util.RandomRegistry;
import io.jenetics.util.Seq;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/**
 * The genetic algorithm. Survivors are scored afresh with each generation, on the draws that all of
 * it shares, so that nobody lives on a lucky score.
 */
final class Evolution<G extends Gene<?, G>, T> {
  /** How many generations the budget would last at the first sample size. */
  private static final int MOST_GENERATIONS = 100;

  private static final int LARGEST_GROWTH = 8;
  private static final double OFFSPRING = 0.8;

  private final SearchSpace<G, T> space;
  private final Goal goal;
  private final CandidateEvaluator<T> evaluator;
  private final int population;
  private final long budget;
  private final Consumer<Generation> listener;
  private final long largestSample;
  private long sample;
  private int generations;
  private List<T> ranked = List.of();

  Evolution(
      SearchSpace<G, T> space,
      Goal goal,
      CandidateEvaluator<T> evaluator,
      int population,
      long budget,
      Consumer<Generation> listener) {
    this.space = space;
    this.goal = goal;
    this.evaluator = evaluator;
    this.population = population;
    this.budget = budget;
    this.listener = listener;
    sample = evaluator.inBlocks(Math.max(2, budget / population / MOST_GENERATIONS));
    largestSample = sample * LARGEST_GROWTH;
  }

  /** The distinct candidates of the last generation, best first. */
  List<T> run(Draws draws) {
    RandomGenerator random = draws::nextLong;
    // The generator is a scoped value, which the engine's own threads would not see.
    RandomRegistry.with(random).run(this::evolve);
    return ranked;
  }

  private void evolve() {
    Engine<G, Double> engine =
        new Engine.Builder<G, Double>(this::score, space.genotypes())
            .populationSize(population)
            .offspringFraction(OFFSPRING)
            .offspringSelector(new TournamentSelector<>(3))
            .survivorsSelector(new TruncationSelector<>())
            .alterers(space.alterer())
            .maximalPhenotypeAge(Long.MAX_VALUE)
            .executor(Runnable::run)
            .build();
    EvolutionStart<G, Double> next = EvolutionStart.empty();
    do {
      EvolutionResult<G, Double> result = engine.evolve(next);
      if (result.invalidCount() > 0) {
        throw new IllegalStateException("an alterer broke " + result.invalidCount() + " genotypes");
      }
      next = result.toEvolutionStart();
    } while (generations < MOST_GENERATIONS && evaluator.played() + sample * population <= budget);
  }

  private ISeq<Phenotype<G, Double>> score(Seq<Phenotype<G, Double>> individuals) {
    List<T> everyone = individuals.stream().map(each -> space.decode(each.genotype())).toList();
    List<T> candidates = everyone.stream().distinct().toList();
    List<Tally> tallies = evaluator.play("evolve", candidates, false, sample);
    Map<T, Estimate> levels = new HashMap<>();
    for (int i = 0; i < candidates.size(); i++) {
      levels.put(candidates.get(i), goal.level(tallies.get(i)));
    }
    Comparator<T> bestFirst = Comparator.comparingDouble(candidate -> -fitness(candidate, levels));
    ranked = candidates.stream().sorted(bestFirst).toList();
    // Of all individuals: once most are alike, the distinct candidates are mostly fresh mutants.
    T median = everyone.stream().sorted(bestFirst).toList().get(everyone.size() / 2);
    conclude(
        ranked.stream().map(candidate -> requireNonNull(levels.get(candidate))).toList(),
        requireNonNull(levels.get(median)).mean());
    return individuals.stream()
        .map(each -> each.withFitness(fitness(space.decode(each.genotype()), levels)))
        .collect(ISeq.toISeq());
  }

  /** Reports a generation, and doubles the sample once it no longer tells the leaders apart. */
  private void conclude(List<Estimate> bestFirst, double median) {
    Estimate best = bestFirst.getFirst();
    listener.accept(new Generation(++generations, bestFirst.size(), sample, best.mean(), median));
    if (best.includes(bestFirst.get(bestFirst.size() / 4).mean())) {
      sample = Math.min(largestSample, sample * 2);
    }
  }

  private double fitness(T candidate, Map<T, Estimate> levels) {
    return goal.sign() * requireNonNull(levels.get(candidate)).mean();
  }
}
