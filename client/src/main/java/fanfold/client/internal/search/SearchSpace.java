package fanfold.client.internal.search;

import fanfold.core.BadInput;
import fanfold.core.Objective;
import fanfold.core.Range;
import io.jenetics.Alterer;
import io.jenetics.Gene;
import io.jenetics.Genotype;
import io.jenetics.Selector;
import io.jenetics.util.Factory;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * What a search chooses among. Randomness comes from Jenetics' registry alone.
 *
 * @param <G> the gene
 * @param <T> a candidate of the space, equal to another if both play alike
 */
public interface SearchSpace<G extends Gene<?, G>, T> {
  /**
   * The space that an objective describes, without the parameters that are held fixed.
   *
   * @throws BadInput if that leaves nothing to search
   */
  static SearchSpace<?, ?> of(Objective objective, Set<String> fixed) {
    return switch (objective) {
      case Objective.Order order -> {
        if (fixed.contains(order.ranking().parameter())) {
          throw new BadInput(order.ranking().parameter() + " is what the search finds");
        }
        yield new OrderSpace(order.ranking());
      }
      case Objective.Numbers numbers -> {
        List<Range> free =
            numbers.ranges().stream().filter(each -> !fixed.contains(each.parameter())).toList();
        if (free.isEmpty()) {
          throw new BadInput("every number that could be searched is set");
        }
        yield new NumberSpace(free);
      }
    };
  }

  /** The parameters of some candidate of the space, to try the simulation on. */
  Map<String, String> example();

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

  T decode(Genotype<G> genotype);

  /** The parameters that make a simulation play this candidate. */
  Map<String, String> parametersOf(T candidate);

  /** The other candidates that are one move away, without repeats. */
  List<T> moves(T candidate);

  /** The few smallest of those moves, which the winner is compared with in the end. */
  List<T> smallestMoves(T candidate);

  /** A far move, and what is true of every candidate that has not undone it. */
  record Leap<T>(T candidate, Predicate<T> holds) {}

  /** Moves that may lose at first, and still lead to somewhere better. */
  default List<Leap<T>> leaps(T candidate) {
    return List.of();
  }
}
