package fanfold.client.internal.search;

import fanfold.core.BadInput;
import fanfold.core.Dimension;
import fanfold.core.Draws;
import fanfold.core.Ranking;
import io.jenetics.Alterer;
import io.jenetics.Gene;
import io.jenetics.Genotype;
import io.jenetics.Selector;
import io.jenetics.util.Factory;
import io.jenetics.util.RandomRegistry;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What a search chooses among. Randomness comes from Jenetics' registry alone.
 *
 * @param <G> the gene
 * @param <T> a candidate of the space, equal to another if both play alike
 */
public interface SearchSpace<G extends Gene<?, G>, T> {
  /**
   * The space of these dimensions, without the parameters that are held fixed.
   *
   * @throws BadInput if that leaves nothing to search
   */
  static SearchSpace<?, ?> of(List<Dimension> dimensions, Set<String> fixed) {
    List<Dimension> free =
        dimensions.stream().filter(each -> !fixed.contains(each.parameter())).toList();
    if (free.isEmpty()) {
      throw new BadInput(
          dimensions.size() == 1
              ? dimensions.getFirst().parameter() + " is what the search finds"
              : "every number or choice that could be searched is set");
    }
    return free.size() == 1 && free.getFirst() instanceof Ranking ranking
        ? new OrderSpace(ranking)
        : new MixedSpace(free);
  }

  /** A candidate from the middle of the space. */
  T example();

  /** The example, or else the first valid one of many random candidates. */
  default Optional<T> validExample(Predicate<Map<String, String>> valid) {
    Stream<T> random = Stream.generate(() -> decode(genotypes().newInstance())).limit(10_000);
    return RandomRegistry.with(Draws.named("example"))
        .call(
            () ->
                Stream.concat(Stream.of(example()), random)
                    .filter(each -> valid.test(parametersOf(each)))
                    .findFirst());
  }

  Factory<Genotype<G>> genotypes();

  /** Chooses the parents of a generation of this size. */
  Selector<G, Double> selector(int population);

  /** Crossover and mutation, which must keep every genotype valid. */
  Alterer<G, Double> alterer(Surrogate<T> surrogate);

  /** A model of this space's fitness that has learnt nothing yet. */
  default Surrogate<T> surrogate() {
    return new Surrogate.None<>();
  }

  /** How many generations a large population needs to find the right region. */
  int generations();

  /** How many steps a climb from there needs. */
  int climbingSteps();

  /**
   * With a very large population, this many generations are enough, and as many steps of the climb.
   */
  default int stepsWhenWide() {
    return Integer.MAX_VALUE;
  }

  T decode(Genotype<G> genotype);

  /** The parameters that make a simulation play this candidate. */
  Map<String, String> parametersOf(T candidate);

  /** The other candidates that are one move away, without repeats. */
  List<T> moves(T candidate);

  /** The few smallest of those moves, which the winner is compared with in the end. */
  List<T> smallestMoves(T candidate);

  /** How many values each of the space's numbers has. */
  default List<Integer> gridSizes() {
    return List.of();
  }

  /** How many steps each of a candidate's numbers lies above its lowest value. */
  default List<Integer> numbersOf(T candidate) {
    return List.of();
  }

  /** The same candidate with other numbers. */
  default T withNumbers(T base, List<Integer> steps) {
    return base;
  }

  /** A far move, and what is true of every candidate that has not undone it. */
  record Leap<T>(T candidate, Predicate<T> holds) {}

  /** Moves that may lose at first, and still lead to somewhere better. */
  default List<Leap<T>> leaps(T candidate) {
    return List.of();
  }
}
