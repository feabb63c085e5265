package fanfold.client.internal.search;

import fanfold.core.Ranking;
import io.jenetics.Chromosome;
import io.jenetics.EnumGene;
import io.jenetics.Mutator;
import io.jenetics.MutatorResult;
import io.jenetics.util.ISeq;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/**
 * Changes every offspring. Some take the moves that the surrogate expects to gain. The others take
 * one random move, which keeps the population varied and gives the surrogate more to learn from.
 */
final class OrderMutator extends Mutator<EnumGene<String>, Double> {
  private static final double GUIDED = 0.5;

  private final Ranking ranking;
  private final Surrogate<List<String>> surrogate;

  OrderMutator(Ranking ranking, Surrogate<List<String>> surrogate) {
    super(1);
    this.ranking = ranking;
    this.surrogate = surrogate;
  }

  @Override
  protected MutatorResult<Chromosome<EnumGene<String>>> mutate(
      Chromosome<EnumGene<String>> genes, double probability, RandomGenerator random) {
    Map<String, EnumGene<String>> geneOf = new HashMap<>();
    genes.forEach(gene -> geneOf.put(gene.allele(), gene));
    List<String> order = ranking.withGivens(genes.stream().map(EnumGene::allele).toList());
    List<String> mutant =
        random.nextDouble() < GUIDED
            ? surrogate.improve(order, _ -> true, random)
            : OrderMove.random(order.size(), random).applyTo(order);
    return new MutatorResult<>(genes.newInstance(ISeq.of(mutant).map(geneOf::get)), 1);
  }
}
