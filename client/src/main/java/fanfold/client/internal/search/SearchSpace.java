package fanfold.client.internal.search;

import io.jenetics.Alterer;
import io.jenetics.Gene;
import io.jenetics.Genotype;
import io.jenetics.util.Factory;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * What a search chooses among. Randomness comes from Jenetics' registry alone.
 *
 * @param <G> the gene
 * @param <T> a point of the space, equal to another if both play alike
 */
public interface SearchSpace<G extends Gene<?, G>, T> {
  Factory<Genotype<G>> genotypes();

  /** Crossover and mutation, which must keep every genotype valid. */
  Alterer<G, Double> alterer();

  T decode(Genotype<G> genotype);

  /** The parameters that make a simulation play this point. */
  Map<String, String> candidate(T point);

  /** The other points that are one move away, without repeats. */
  List<T> moves(T point);

  /** The few smallest of those moves, which the winner is compared with in the end. */
  List<T> smallestMoves(T point);

  /** A far move, and what is true of every point that has not undone it. */
  record Leap<T>(T point, Predicate<T> holds) {}

  /** Moves that may lose at first, and still lead to somewhere better. */
  default List<Leap<T>> leaps(T point) {
    return List.of();
  }
}
