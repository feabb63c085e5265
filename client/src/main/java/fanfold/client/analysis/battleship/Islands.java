package fanfold.client.analysis.battleship;

import io.jenetics.Alterer;
import io.jenetics.Genotype;
import io.jenetics.IntegerChromosome;
import io.jenetics.IntegerGene;
import io.jenetics.Mutator;
import io.jenetics.Optimize;
import io.jenetics.Phenotype;
import io.jenetics.TournamentSelector;
import io.jenetics.UniformCrossover;
import io.jenetics.util.ISeq;
import io.jenetics.util.RandomRegistry;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A genetic algorithm with several populations that never mix, so each finds an answer of its own.
 * A generation of all islands is scored at once. An individual is a list of choices, each counted
 * from 0.
 *
 * <p>An instance is as thread-safe as its generator.
 *
 * @param choices how many values each gene has
 * @param valid whether an individual may be scored
 * @param score gives each individual's fitness, on fresh draws that all share
 * @param random the source of all chance in breeding
 */
record Islands(
    List<Integer> choices,
    Predicate<List<Integer>> valid,
    Function<List<List<Integer>>, List<Double>> score,
    RandomGenerator random) {
  private static final double CROSSOVER = 0.3;
  private static final int TOURNAMENT = 3;
  private static final int TRIES_TO_BREED = 20;

  /** Evolves the islands, and returns their last generations, best first. */
  List<List<List<Integer>>> evolve(List<List<List<Integer>>> start, int generations) {
    List<ISeq<Phenotype<IntegerGene, Double>>> islands = scored(start);
    for (int generation = 1; generation < generations; generation++) {
      List<ISeq<Phenotype<IntegerGene, Double>>> parents = islands;
      islands =
          scored(
              RandomRegistry.with(random).call(() -> parents.stream().map(this::breed).toList()));
    }
    return islands.stream().map(island -> island.stream().map(Islands::genesOf).toList()).toList();
  }

  /** The best quarter survives. Offspring that are invalid or not new are dropped. */
  private List<List<Integer>> breed(ISeq<Phenotype<IntegerGene, Double>> bestFirst) {
    int size = bestFirst.size();
    Set<List<Integer>> next =
        new LinkedHashSet<>(
            bestFirst.stream().limit(Math.ceilDiv(size, 4)).map(Islands::genesOf).toList());
    Alterer<IntegerGene, Double> alterer =
        new UniformCrossover<IntegerGene, Double>(CROSSOVER, 0.5)
            .andThen(new Mutator<>(1.0 / choices.size()));
    for (int tries = 0; tries < TRIES_TO_BREED && next.size() < size; tries++) {
      ISeq<Phenotype<IntegerGene, Double>> parents =
          new TournamentSelector<IntegerGene, Double>(TOURNAMENT)
              .select(bestFirst, size, Optimize.MAXIMUM);
      alterer.alter(parents, 1).population().stream()
          .map(Islands::genesOf)
          .filter(valid)
          .forEach(next::add);
    }
    return Stream.concat(next.stream(), bestFirst.stream().map(Islands::genesOf))
        .limit(size)
        .toList();
  }

  private List<ISeq<Phenotype<IntegerGene, Double>>> scored(List<List<List<Integer>>> islands) {
    Iterator<Double> fitness =
        score.apply(islands.stream().flatMap(List::stream).toList()).iterator();
    return islands.stream()
        .map(
            island ->
                island.stream()
                    .map(genes -> Phenotype.of(genotypeOf(genes), 1, fitness.next()))
                    .sorted(Comparator.reverseOrder())
                    .collect(ISeq.toISeq()))
        .toList();
  }

  private Genotype<IntegerGene> genotypeOf(List<Integer> genes) {
    return Genotype.of(
        IntStream.range(0, genes.size())
            .mapToObj(i -> IntegerChromosome.of(IntegerGene.of(genes.get(i), 0, choices.get(i))))
            .toList());
  }

  private static List<Integer> genesOf(Phenotype<IntegerGene, Double> individual) {
    return individual.genotype().stream().map(chromosome -> chromosome.gene().intValue()).toList();
  }
}
