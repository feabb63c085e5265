package fanfold.client.internal.search;

import fanfold.core.Choices;
import fanfold.core.Dimension;
import fanfold.core.LogRange;
import fanfold.core.Range;
import fanfold.core.Ranking;
import io.jenetics.Alterer;
import io.jenetics.Chromosome;
import io.jenetics.DoubleChromosome;
import io.jenetics.DoubleGene;
import io.jenetics.Genotype;
import io.jenetics.Selector;
import io.jenetics.TournamentSelector;
import io.jenetics.UniformCrossover;
import io.jenetics.util.Factory;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Any mix of numbers, choices and orders. A candidate has a list for each dimension: the index of
 * its value, or the indexes of its items in their order. A number has one gene from 0 to 1, and so
 * has a choice. An order has one for each item, by which they are sorted (random keys: Bean, 1994).
 */
public record MixedSpace(List<Dimension> dimensions)
    implements SearchSpace<DoubleGene, List<List<Integer>>> {
  private static final double CROSSOVER = 0.5;
  private static final int TOURNAMENT = 3;

  public MixedSpace {
    dimensions = List.copyOf(dimensions);
  }

  @Override
  public List<List<Integer>> example() {
    return dimensions.stream()
        .map(
            dimension ->
                switch (dimension) {
                  case Dimension.Values values -> List.of(values.size() / 2);
                  case Ranking ranking -> indexesOf(ranking, ranking.items());
                })
        .toList();
  }

  @Override
  public Factory<Genotype<DoubleGene>> genotypes() {
    return Genotype.of(
        dimensions.stream()
            .map(
                each ->
                    DoubleChromosome.of(
                        0, 1, each instanceof Ranking ranking ? ranking.items().size() : 1))
            .toList());
  }

  /** Numbers alone need no evolution. */
  @Override
  public int generations() {
    int genes =
        dimensions.stream()
            .mapToInt(each -> each instanceof Ranking ranking ? ranking.items().size() : 1)
            .sum();
    return dimensions.stream().allMatch(MixedSpace::isNumber) ? 0 : Math.clamp(3L * genes, 10, 80);
  }

  @Override
  public int climbingSteps() {
    return generations() / 2;
  }

  @Override
  public Selector<DoubleGene, Double> selector(int population) {
    return new TournamentSelector<>(TOURNAMENT);
  }

  @Override
  public Alterer<DoubleGene, Double> alterer(Surrogate<List<List<Integer>>> surrogate) {
    return new UniformCrossover<DoubleGene, Double>(CROSSOVER)
        .andThen(new MixedMutator(dimensions));
  }

  @Override
  public List<List<Integer>> decode(Genotype<DoubleGene> genotype) {
    return IntStream.range(0, dimensions.size())
        .mapToObj(
            i -> {
              Chromosome<DoubleGene> genes = genotype.get(i);
              return switch (dimensions.get(i)) {
                case Dimension.Values values ->
                    List.of((int) (genes.gene().doubleValue() * values.size()));
                case Ranking ranking ->
                    indexesOf(ranking, itemsOf(ranking, MixedMutator.orderOf(genes)));
              };
            })
        .toList();
  }

  @Override
  public Map<String, String> parametersOf(List<List<Integer>> candidate) {
    Map<String, String> texts = new LinkedHashMap<>();
    for (int i = 0; i < dimensions.size(); i++) {
      switch (dimensions.get(i)) {
        case Dimension.Values values ->
            texts.put(values.parameter(), values.valueAt(candidate.get(i).getFirst()));
        case Ranking ranking -> texts.putAll(ranking.candidate(itemsOf(ranking, candidate.get(i))));
      }
    }
    return texts;
  }

  /** A number moves by a power of two of its step, and a choice to any other. */
  @Override
  public List<List<List<Integer>>> moves(List<List<Integer>> candidate) {
    return moves(candidate, false);
  }

  @Override
  public List<List<List<Integer>>> smallestMoves(List<List<Integer>> candidate) {
    return moves(candidate, true);
  }

  @Override
  public List<Integer> gridSizes() {
    return numbers().mapToObj(i -> ((Dimension.Values) dimensions.get(i)).size()).toList();
  }

  @Override
  public List<Integer> numbersOf(List<List<Integer>> candidate) {
    return numbers().mapToObj(i -> candidate.get(i).getFirst()).toList();
  }

  @Override
  public List<List<Integer>> withNumbers(List<List<Integer>> base, List<Integer> steps) {
    List<List<Integer>> candidate = new ArrayList<>(base);
    Iterator<Integer> next = steps.iterator();
    numbers().forEach(i -> candidate.set(i, List.of(next.next())));
    return List.copyOf(candidate);
  }

  private List<List<List<Integer>>> moves(List<List<Integer>> candidate, boolean smallest) {
    return IntStream.range(0, dimensions.size())
        .boxed()
        .flatMap(
            i ->
                movesOf(dimensions.get(i), candidate.get(i), smallest)
                    .map(
                        moved -> {
                          List<List<Integer>> other = new ArrayList<>(candidate);
                          other.set(i, moved);
                          return List.copyOf(other);
                        }))
        .toList();
  }

  private static Stream<List<Integer>> movesOf(
      Dimension dimension, List<Integer> from, boolean smallest) {
    int index = from.getFirst();
    return switch (dimension) {
      case Choices choices ->
          IntStream.range(0, choices.size()).filter(to -> to != index).mapToObj(List::of);
      case Dimension.Values values ->
          Stream.of(-1, 1)
              .flatMap(
                  direction ->
                      Stream.iterate(1L, steps -> 2 * steps)
                          .map(steps -> index + direction * steps)
                          .takeWhile(to -> to >= 0 && to < values.size())
                          .map(Long::intValue)
                          // Neighbours on a logarithmic scale may round to the same value.
                          .filter(to -> !values.valueAt(to).equals(values.valueAt(index)))
                          .limit(smallest ? 1 : Integer.SIZE)
                          .map(List::of));
      case Ranking ranking -> {
        OrderSpace orders = new OrderSpace(ranking);
        List<String> order = itemsOf(ranking, from);
        yield (smallest ? orders.smallestMoves(order) : orders.moves(order))
            .stream().map(moved -> indexesOf(ranking, moved));
      }
    };
  }

  private IntStream numbers() {
    return IntStream.range(0, dimensions.size()).filter(i -> isNumber(dimensions.get(i)));
  }

  private static boolean isNumber(Dimension dimension) {
    return dimension instanceof Range || dimension instanceof LogRange;
  }

  private static List<String> itemsOf(Ranking ranking, List<Integer> indexes) {
    return indexes.stream().map(ranking.items()::get).toList();
  }

  private static List<Integer> indexesOf(Ranking ranking, List<String> order) {
    return ranking.withGivens(order).stream().map(ranking.items()::indexOf).toList();
  }
}
