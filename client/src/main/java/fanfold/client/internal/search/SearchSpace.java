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
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;

/**
 * What a search chooses among. Randomness comes from Jenetics' registry alone.
 *
 * @param <G> the gene
 * @param <T> a candidate of the space, equal to another if both play alike
 */
public interface SearchSpace<G extends Gene<?, G>, T> {
  int TRIES_FOR_AN_EXAMPLE = 20_000;
  int STEPS_OF_A_WALK = 200;

  /**
   * The space of these dimensions, without the parameters that are held fixed.
   *
   * @param defaults the text of each parameter's default
   * @throws BadInput if that leaves nothing to search
   */
  static SearchSpace<?, ?> of(
      List<Dimension> dimensions, Set<String> fixed, Map<String, String> defaults) {
    List<Dimension> free =
        dimensions.stream().filter(each -> !fixed.contains(each.parameter())).toList();
    if (free.isEmpty()) {
      throw new BadInput(
          dimensions.size() == 1
              ? dimensions.getFirst().parameter() + " is what the search finds"
              : "every number or choice that could be searched is set");
    }
    return free.size() == 1 && free.getFirst() instanceof Ranking ranking
        ? new OrderSpace(ranking, false, defaults)
        : new MixedSpace(free, defaults);
  }

  /** A candidate from the middle of the space, and the one nearest to the defaults. */
  List<T> examples();

  /** A candidate that is a random step away. Small steps are as likely as large ones. */
  T near(T candidate, RandomGenerator random);

  default T any(RandomGenerator random) {
    return RandomRegistry.with(random).call(() -> decode(genotypes().newInstance()));
  }

  /**
   * A random valid candidate. If the proposed one is not valid, it is the end of a random walk
   * among the valid ones, however rare they are.
   */
  default T validInPlaceOf(T proposed, T start, Predicate<T> isValid, RandomGenerator random) {
    if (isValid.test(proposed)) {
      return proposed;
    }
    T candidate = start;
    for (int step = 0; step < STEPS_OF_A_WALK; step++) {
      T next = near(candidate, random);
      candidate = isValid.test(next) ? next : candidate;
    }
    return candidate;
  }

  /**
   * A valid example, if one can be found. Failing those of the space, it tries random candidates by
   * turns with steps from the one that is closest to being valid.
   */
  default Optional<T> validExample(ToDoubleFunction<Map<String, String>> violation) {
    Draws random = Draws.named("example");
    List<T> examples = examples();
    T closest = examples.getFirst();
    double least = Double.POSITIVE_INFINITY;
    for (int tried = 0; tried < TRIES_FOR_AN_EXAMPLE && least > 0; tried++) {
      T next =
          tried < examples.size()
              ? examples.get(tried)
              : tried % 2 == 0 ? near(closest, random) : any(random);
      double missing = violation.applyAsDouble(parametersOf(next));
      if (missing <= least) {
        closest = next;
        least = missing;
      }
    }
    return least == 0 ? Optional.of(closest) : Optional.empty();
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

  /**
   * The few smallest moves of a number or an order, which the winner is compared with in the end.
   */
  List<T> smallestMoves(T candidate);

  /** The parameters whose values have no order. */
  default List<String> choices() {
    return List.of();
  }

  /** The candidate with each other value of each choice. */
  default List<Leap<T>> otherChoices(T candidate) {
    return List.of();
  }

  /** The candidates of {@link #otherChoices}. They keep this candidate's numbers. */
  default List<T> withOtherChoices(T candidate) {
    return otherChoices(candidate).stream().map(Leap::candidate).toList();
  }

  default int otherChoiceCount() {
    return otherChoices(examples().getFirst()).size();
  }

  boolean hasAnOrder();

  /**
   * A candidate as a point. A number is its place in its range, from 0 to 1, and so is each item of
   * an order. A choice is its index.
   */
  double[] coordinatesOf(T candidate);

  /** For each coordinate, whether it is a choice, whose values are all equally far apart. */
  List<Boolean> unorderedCoordinates();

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
