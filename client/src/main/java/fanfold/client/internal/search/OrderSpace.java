package fanfold.client.internal.search;

import fanfold.core.Ranking;
import io.jenetics.Alterer;
import io.jenetics.Chromosome;
import io.jenetics.EnumGene;
import io.jenetics.Genotype;
import io.jenetics.Mutator;
import io.jenetics.MutatorResult;
import io.jenetics.PartiallyMatchedCrossover;
import io.jenetics.PermutationChromosome;
import io.jenetics.util.Factory;
import io.jenetics.util.ISeq;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** The orders of a ranking that respect its givens. A move takes one item to another place. */
public record OrderSpace(Ranking ranking) implements SearchSpace<EnumGene<String>, List<String>> {
  private static final double CROSSOVER = 0.3;
  private static final double MUTATION = 0.6;

  @Override
  public Map<String, String> example() {
    return parametersOf(ranking.withGivens(ranking.items()));
  }

  @Override
  public Factory<Genotype<EnumGene<String>>> genotypes() {
    return Genotype.of(PermutationChromosome.of(ISeq.of(ranking.items())));
  }

  @Override
  public Alterer<EnumGene<String>, Double> alterer() {
    return new PartiallyMatchedCrossover<String, Double>(CROSSOVER).andThen(new MoveOne());
  }

  @Override
  public List<String> decode(Genotype<EnumGene<String>> genotype) {
    return ranking.withGivens(genotype.chromosome().stream().map(EnumGene::allele).toList());
  }

  @Override
  public Map<String, String> parametersOf(List<String> order) {
    return ranking.candidate(order);
  }

  @Override
  public List<List<String>> moves(List<String> order) {
    return IntStream.range(0, order.size() * order.size())
        .mapToObj(i -> ranking.withGivens(moved(order, i / order.size(), i % order.size())))
        .filter(other -> !other.equals(order))
        .distinct()
        .toList();
  }

  /** Each swap of neighbouring ranks, from the top down, that the givens allow. */
  @Override
  public List<List<String>> smallestMoves(List<String> order) {
    return IntStream.range(1, order.size())
        .mapToObj(rank -> moved(order, rank, rank - 1))
        .filter(swapped -> ranking.withGivens(swapped).equals(swapped))
        .toList();
  }

  /** Each item taken to the far end of the order, where the givens allow that. */
  @Override
  public List<Leap<List<String>>> leaps(List<String> order) {
    return IntStream.range(0, order.size())
        .mapToObj(from -> {
          int end = 2 * from < order.size() ? order.size() - 1 : 0;
          return new Leap<List<String>>(
              ranking.withGivens(moved(order, from, end)),
              other -> other.get(end).equals(order.get(from)));
        })
        .filter(leap -> leap.holds().test(leap.candidate()))
        .toList();
  }

  private static <E> List<E> moved(List<E> order, int from, int to) {
    List<E> moved = new ArrayList<>(order);
    moved.add(to, moved.remove(from));
    return moved;
  }

  private static final class MoveOne extends Mutator<EnumGene<String>, Double> {
    MoveOne() {
      super(MUTATION);
    }

    @Override
    protected MutatorResult<Chromosome<EnumGene<String>>> mutate(
        Chromosome<EnumGene<String>> genes, double probability, RandomGenerator random) {
      int from = random.nextInt(genes.length());
      int to = random.nextInt(genes.length());
      return new MutatorResult<>(
          genes.newInstance(ISeq.of(moved(genes.stream().toList(), from, to))), 1);
    }
  }
}
