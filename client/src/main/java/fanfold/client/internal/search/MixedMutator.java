package fanfold.client.internal.search;

import fanfold.core.Choices;
import fanfold.core.Dimension;
import fanfold.core.Ranking;
import io.jenetics.Chromosome;
import io.jenetics.DoubleChromosome;
import io.jenetics.DoubleGene;
import io.jenetics.Genotype;
import io.jenetics.Mutator;
import io.jenetics.MutatorResult;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Changes one dimension of each offspring of a {@link MixedSpace}. */
final class MixedMutator extends Mutator<DoubleGene, Double> {
  private final List<Dimension> dimensions;

  MixedMutator(List<Dimension> dimensions) {
    super(1);
    this.dimensions = dimensions;
  }

  /** The indexes of the genes, from the lowest gene up. */
  static List<Integer> orderOf(Chromosome<DoubleGene> keys) {
    return IntStream.range(0, keys.length())
        .boxed()
        .sorted(Comparator.comparing(keys::get))
        .toList();
  }

  @Override
  protected MutatorResult<Genotype<DoubleGene>> mutate(
      Genotype<DoubleGene> genotype, double probability, RandomGenerator random) {
    List<Chromosome<DoubleGene>> chromosomes = new ArrayList<>(genotype.stream().toList());
    int changed = random.nextInt(dimensions.size());
    Chromosome<DoubleGene> genes = chromosomes.get(changed);
    double[] values =
        switch (dimensions.get(changed)) {
          case Choices _ -> new double[] {random.nextDouble()};
          case Dimension.Values grid ->
              new double[] {step(genes.gene().doubleValue(), grid.size(), random)};
          case Ranking _ ->
              keysOf(OrderMove.random(genes.length(), random).applyTo(orderOf(genes)));
        };
    chromosomes.set(
        changed,
        DoubleChromosome.of(Arrays.stream(values).mapToObj(genes.gene()::newInstance).toList()));
    return new MutatorResult<>(Genotype.of(chromosomes), 1);
  }

  /**
   * Every scale of step is as likely as any other, from one value of the grid to its whole range.
   */
  private static double step(double from, int size, RandomGenerator random) {
    double to = from + (random.nextBoolean() ? 1 : -1) * StrictMath.pow(size, -random.nextDouble());
    return Math.clamp(to, 0, Math.nextDown(1.0));
  }

  static double[] keysOf(List<Integer> order) {
    return IntStream.range(0, order.size())
        .mapToDouble(item -> (order.indexOf(item) + 0.5) / order.size())
        .toArray();
  }
}
