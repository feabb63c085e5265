package fanfold.client.internal.search;

import fanfold.core.Ranking;
import io.jenetics.Alterer;
import io.jenetics.EnumGene;
import io.jenetics.Genotype;
import io.jenetics.PermutationChromosome;
import io.jenetics.Selector;
import io.jenetics.TournamentSelector;
import io.jenetics.UniformOderBasedCrossover;
import io.jenetics.util.Factory;
import io.jenetics.util.ISeq;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The orders of a ranking that respect its givens. Its moves are {@link OrderMove}s.
 *
 * @param refining whether the ranking's own order is near the best, so that only the races are
 *     needed
 * @param defaults the text of each parameter's default
 */
public record OrderSpace(Ranking ranking, boolean refining, Map<String, String> defaults)
    implements SearchSpace<EnumGene<String>, List<String>> {
  private static final double CROSSOVER = 0.3;
  private static final int LARGEST_TOURNAMENT = 12;

  public OrderSpace(Ranking ranking) {
    this(ranking, false, Map.of());
  }

  public OrderSpace onlyRefined() {
    return new OrderSpace(ranking, true, defaults);
  }

  @Override
  public List<List<String>> examples() {
    List<String> usual = List.of(defaults.getOrDefault(ranking.parameter(), "").split(",", -1));
    boolean fits = usual.size() == ranking.items().size() && usual.containsAll(ranking.items());
    return Stream.of(ranking.items(), fits ? usual : ranking.items())
        .map(ranking::withGivens)
        .toList();
  }

  @Override
  public List<String> near(List<String> order, RandomGenerator random) {
    return ranking.withGivens(OrderMove.random(order.size(), random).applyTo(order));
  }

  @Override
  public boolean hasAnOrder() {
    return true;
  }

  @Override
  public double[] coordinatesOf(List<String> order) {
    return MixedMutator.keysOf(order.stream().map(ranking.items()::indexOf).toList());
  }

  @Override
  public List<Boolean> unorderedCoordinates() {
    return Collections.nCopies(ranking.items().size(), false);
  }

  @Override
  public Factory<Genotype<EnumGene<String>>> genotypes() {
    return Genotype.of(PermutationChromosome.of(ISeq.of(ranking.items())));
  }

  @Override
  public int generations() {
    return refining ? 0 : Math.clamp(2L * ranking.items().size() / 3, 6, 60);
  }

  @Override
  public int climbingSteps() {
    return refining ? 0 : Math.clamp(ranking.items().size() / 2, 4, 30);
  }

  /** The surrogate of a short order has few weights, so one wide step teaches it nearly all. */
  @Override
  public int stepsWhenWide() {
    return Math.max(4, ranking.items().size() - 10);
  }

  /** A large population can afford strong selection, which gets further in each generation. */
  @Override
  public Selector<EnumGene<String>, Double> selector(int population) {
    return new TournamentSelector<>(Math.clamp(population / 25, 3, LARGEST_TOURNAMENT));
  }

  /** Uniform order-based crossover (Davis, 1991) keeps what both parents rank alike. */
  @Override
  public Alterer<EnumGene<String>, Double> alterer(Surrogate<List<String>> surrogate) {
    return new UniformOderBasedCrossover<String, Double>(CROSSOVER)
        .andThen(new OrderMutator(ranking, surrogate));
  }

  @Override
  public Surrogate<List<String>> surrogate() {
    return new OrderSurrogate(ranking);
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
    return OrderMove.all(order.size()).stream()
        .map(move -> ranking.withGivens(move.applyTo(order)))
        .filter(other -> !other.equals(order))
        .distinct()
        .toList();
  }

  /** Each swap of neighbouring ranks, from the top down, that the givens allow. */
  @Override
  public List<List<String>> smallestMoves(List<String> order) {
    return IntStream.range(1, order.size())
        .mapToObj(rank -> OrderMove.insertion(rank, rank - 1).applyTo(order))
        .filter(swapped -> ranking.withGivens(swapped).equals(swapped))
        .toList();
  }

  /** Each item taken to the far end of the order, where the givens allow that. */
  @Override
  public List<Leap<List<String>>> leaps(List<String> order) {
    return IntStream.range(0, order.size())
        .mapToObj(
            from -> {
              int end = 2 * from < order.size() ? order.size() - 1 : 0;
              return new Leap<List<String>>(
                  ranking.withGivens(OrderMove.insertion(from, end).applyTo(order)),
                  other -> other.get(end).equals(order.get(from)));
            })
        .filter(leap -> leap.holds().test(leap.candidate()))
        .toList();
  }
}
