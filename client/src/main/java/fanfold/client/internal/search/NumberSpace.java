package fanfold.client.internal.search;

import fanfold.core.Range;
import io.jenetics.Alterer;
import io.jenetics.DoubleChromosome;
import io.jenetics.DoubleGene;
import io.jenetics.GaussianMutator;
import io.jenetics.Genotype;
import io.jenetics.IntermediateCrossover;
import io.jenetics.Selector;
import io.jenetics.TournamentSelector;
import io.jenetics.util.Factory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A value from each of some ranges. A candidate counts each range's steps from its lowest value,
 * and a move changes one count by a power of two.
 */
public record NumberSpace(List<Range> ranges) implements SearchSpace<DoubleGene, List<Integer>> {
  private static final int GENERATIONS = 30;
  private static final int CLIMBING_STEPS = 24;
  private static final int TOURNAMENT = 3;
  private static final double CROSSOVER = 0.5;

  /** A child may lie this far beyond its parents, as a share of the distance between them. */
  private static final double OVERSHOOT = 0.25;

  public NumberSpace {
    ranges = List.copyOf(ranges);
  }

  @Override
  public Map<String, String> example() {
    return parametersOf(Collections.nCopies(ranges.size(), 0));
  }

  @Override
  public Factory<Genotype<DoubleGene>> genotypes() {
    return Genotype.of(DoubleChromosome.of(0, 1, ranges.size()));
  }

  @Override
  public int generations() {
    return GENERATIONS;
  }

  @Override
  public int climbingSteps() {
    return CLIMBING_STEPS;
  }

  @Override
  public Selector<DoubleGene, Double> selector(int population) {
    return new TournamentSelector<>(TOURNAMENT);
  }

  /**
   * Extended intermediate recombination, and about one mutation a child (Mühlenbein and
   * Schlierkamp-Voosen, 1993).
   */
  @Override
  public Alterer<DoubleGene, Double> alterer(Surrogate<List<Integer>> surrogate) {
    return new IntermediateCrossover<DoubleGene, Double>(CROSSOVER, OVERSHOOT)
        .andThen(new GaussianMutator<>(1.0 / (ranges.size() + 1)));
  }

  @Override
  public List<Integer> decode(Genotype<DoubleGene> genotype) {
    return IntStream.range(0, ranges.size())
        .mapToObj(i -> (int) (genotype.chromosome().get(i).doubleValue() * ranges.get(i).size()))
        .toList();
  }

  @Override
  public Map<String, String> parametersOf(List<Integer> candidate) {
    Map<String, String> values = new LinkedHashMap<>();
    for (int i = 0; i < ranges.size(); i++) {
      values.put(ranges.get(i).parameter(), ranges.get(i).valueAt(candidate.get(i)));
    }
    return values;
  }

  @Override
  public List<List<Integer>> moves(List<Integer> candidate) {
    int widest = ranges.stream().mapToInt(Range::size).max().orElseThrow();
    return Stream.iterate(1, steps -> steps < widest, steps -> 2 * steps)
        .flatMap(steps -> movesBy(steps, candidate).stream())
        .toList();
  }

  @Override
  public List<List<Integer>> smallestMoves(List<Integer> candidate) {
    return movesBy(1, candidate);
  }

  private List<List<Integer>> movesBy(int steps, List<Integer> candidate) {
    List<List<Integer>> moves = new ArrayList<>();
    for (int i = 0; i < ranges.size(); i++) {
      for (int to : new int[] {candidate.get(i) - steps, candidate.get(i) + steps}) {
        if (to >= 0 && to < ranges.get(i).size()) {
          List<Integer> moved = new ArrayList<>(candidate);
          moved.set(i, to);
          moves.add(List.copyOf(moved));
        }
      }
    }
    return moves;
  }
}
