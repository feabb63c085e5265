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
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * Any mix of numbers, choices and orders. A candidate has a list for each dimension: the index of
 * its value, or the indexes of its items in their order. A number has one gene from 0 to 1, and so
 * has a choice. An order has one for each item, by which they are sorted (random keys: Bean, 1994).
 *
 * @param defaults the text of each parameter's default
 */
public record MixedSpace(List<Dimension> dimensions, Map<String, String> defaults)
    implements SearchSpace<DoubleGene, List<List<Integer>>> {
  private static final double CROSSOVER = 0.5;
  private static final int TOURNAMENT = 3;

  // As shares of a number's range.
  private static final double LONGEST_STEP = 0.5;
  private static final double SHORTEST_STEP = 0.002;

  public MixedSpace {
    dimensions = List.copyOf(dimensions);
  }

  @Override
  public List<List<List<Integer>>> examples() {
    return Stream.of(false, true)
        .map(usual -> dimensions.stream().map(each -> exampleOf(each, usual)).toList())
        .toList();
  }

  /** Changes one dimension, and each other one by chance. All numbers move on the same scale. */
  @Override
  public List<List<Integer>> near(List<List<Integer>> candidate, RandomGenerator random) {
    int first = random.nextInt(dimensions.size());
    double chance = random.nextDouble();
    double scale = LONGEST_STEP * StrictMath.pow(SHORTEST_STEP / LONGEST_STEP, random.nextDouble());
    List<List<Integer>> moved = new ArrayList<>(candidate);
    for (int i = 0; i < dimensions.size(); i++) {
      if (i == first || (isNumber(dimensions.get(i)) && random.nextDouble() < chance)) {
        moved.set(i, stepFrom(candidate.get(i), dimensions.get(i), scale, random));
      }
    }
    return List.copyOf(moved);
  }

  @Override
  public List<Leap<List<List<Integer>>>> otherChoices(List<List<Integer>> candidate) {
    List<Leap<List<List<Integer>>>> others = new ArrayList<>();
    for (int i = 0; i < dimensions.size(); i++) {
      int place = i;
      if (dimensions.get(i) instanceof Choices choices) {
        movesOf(choices, candidate.get(i), false)
            .map(
                value ->
                    new Leap<>(with(candidate, place, value), any -> any.get(place).equals(value)))
            .forEach(others::add);
      }
    }
    return others;
  }

  @Override
  public boolean hasAnOrder() {
    return dimensions.stream().anyMatch(Ranking.class::isInstance);
  }

  @Override
  public List<String> choices() {
    return dimensions.stream().filter(Choices.class::isInstance).map(Dimension::parameter).toList();
  }

  @Override
  public double[] coordinatesOf(List<List<Integer>> candidate) {
    DoubleStream.Builder coordinates = DoubleStream.builder();
    for (int i = 0; i < dimensions.size(); i++) {
      List<Integer> indexes = candidate.get(i);
      switch (dimensions.get(i)) {
        case Choices _ -> coordinates.add(indexes.getFirst());
        case Dimension.Values values -> coordinates.add((indexes.getFirst() + 0.5) / values.size());
        case Ranking _ -> Arrays.stream(MixedMutator.keysOf(indexes)).forEach(coordinates);
      }
    }
    return coordinates.build().toArray();
  }

  @Override
  public List<Boolean> unorderedCoordinates() {
    return dimensions.stream()
        .flatMap(each -> Collections.nCopies(genesOf(each), each instanceof Choices).stream())
        .toList();
  }

  @Override
  public Factory<Genotype<DoubleGene>> genotypes() {
    return Genotype.of(
        dimensions.stream().map(each -> DoubleChromosome.of(0, 1, genesOf(each))).toList());
  }

  /** Numbers alone need no evolution. */
  @Override
  public int generations() {
    int genes = dimensions.stream().mapToInt(MixedSpace::genesOf).sum();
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
                    .map(moved -> with(candidate, i, moved)))
        .toList();
  }

  private static List<List<Integer>> with(
      List<List<Integer>> candidate, int place, List<Integer> value) {
    List<List<Integer>> other = new ArrayList<>(candidate);
    other.set(place, value);
    return List.copyOf(other);
  }

  private static Stream<List<Integer>> movesOf(
      Dimension dimension, List<Integer> from, boolean smallest) {
    int index = from.getFirst();
    return switch (dimension) {
      case Choices choices ->
          IntStream.range(0, smallest ? 0 : choices.size())
              .filter(to -> to != index)
              .mapToObj(List::of);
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

  private List<Integer> exampleOf(Dimension dimension, boolean nearDefault) {
    String usual = nearDefault ? defaults.getOrDefault(dimension.parameter(), "") : "";
    return switch (dimension) {
      case Choices choices when choices.values().contains(usual) ->
          List.of(choices.values().indexOf(usual));
      case Dimension.Values values when isNumber(values) && NumberUtils.isCreatable(usual) ->
          List.of(indexOf(NumberUtils.toDouble(usual), values));
      case Dimension.Values values -> List.of(values.size() / 2);
      case Ranking ranking ->
          indexesOf(
              ranking,
              new OrderSpace(ranking, false, defaults).examples().get(nearDefault ? 1 : 0));
    };
  }

  /** The index of the first value that is no less than a number, or else of the last. */
  private static int indexOf(double number, Dimension.Values values) {
    int low = 0;
    for (int high = values.size() - 1; low < high; ) {
      int middle = (low + high) >>> 1;
      if (Double.parseDouble(values.valueAt(middle)) < number) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private static List<Integer> stepFrom(
      List<Integer> from, Dimension dimension, double scale, RandomGenerator random) {
    return switch (dimension) {
      case Choices choices -> List.of(random.nextInt(choices.size()));
      case Dimension.Values values -> {
        // Even the shortest step often leaves a coarse grid's cell.
        double steps = Math.max(0.5, scale * values.size()) * random.nextGaussian();
        yield List.of(Math.clamp(from.getFirst() + Math.round(steps), 0, values.size() - 1));
      }
      case Ranking ranking ->
          indexesOf(ranking, new OrderSpace(ranking).near(itemsOf(ranking, from), random));
    };
  }

  private static int genesOf(Dimension dimension) {
    return dimension instanceof Ranking ranking ? ranking.items().size() : 1;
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
