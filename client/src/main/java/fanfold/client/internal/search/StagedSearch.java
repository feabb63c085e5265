package fanfold.client.internal.search;

import fanfold.client.dispatch.Rounds;
import fanfold.client.stats.Generation;
import fanfold.client.stats.Goal;
import fanfold.core.BadInput;
import fanfold.core.Draws;
import fanfold.core.Tally;
import fanfold.core.internal.Batch;
import io.jenetics.Gene;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * A search in three stages: a genetic algorithm finds the right region, races among its finalists
 * and their moves settle the details, and the winner is measured on draws that nobody has seen.
 *
 * @param whole names the simulation, its parameters and the seed. Its trials are the budget, which
 *     is spent exactly, and its phase starts the name of each round's.
 */
public record StagedSearch<G extends Gene<?, G>, T>(
    SearchSpace<G, T> space, Goal goal, Batch whole, int blockSize, int population) {
  public static final int MIN_POPULATION = 4;
  public static final int LEAST_TRIALS_AN_INDIVIDUAL = 100;

  /** About how many rounds a search takes, for forecasts. */
  public static final int USUAL_ROUNDS = 80;

  private static final int FINALISTS = 16;
  private static final double SHARE_TO_EVOLVE = 0.3;
  private static final double SHARE_TO_RACE = 0.55;
  private static final double PART_FOR_DETOURS = 0.25;
  private static final int HEATS_AT_FIRST_EFFORT = 48;

  /** Hears how a search is getting on. */
  public interface Listener<T> {
    default void evolved(Generation generation) {}

    /** The point that leads, after each race. */
    default void raced(T leader) {}
  }

  public StagedSearch {
    long least = (long) LEAST_TRIALS_AN_INDIVIDUAL * population;
    if (whole.trials() < least) {
      throw new BadInput(
          String.format(
              Locale.ROOT,
              "a population of %,d needs a budget of at least %,d, not %,d",
              population,
              least,
              whole.trials()));
    }
  }

  public SearchOutcome<T> run(Rounds rounds, Listener<T> listener) {
    CandidateEvaluator<T> arena =
        new CandidateEvaluator<>(rounds, whole, blockSize, space::candidate);
    List<Generation> generations = new ArrayList<>();
    List<T> ranked =
        new Evolution<>(
                space,
                goal,
                arena,
                population,
                (long) (whole.trials() * SHARE_TO_EVOLVE),
                generation -> {
                  generations.add(generation);
                  listener.evolved(generation);
                })
            .run(Draws.named(whole.seed() + "/" + whole.phase() + "/genes"));
    List<T> finalists = new ArrayList<>(ranked.subList(0, Math.min(FINALISTS, ranked.size())));
    long forDetours = (long) (whole.trials() * SHARE_TO_RACE * PART_FOR_DETOURS);
    finalists.addAll(1, new Detours<>(space, goal, arena).from(ranked.getFirst(), forDetours));
    return measure(
        arena, climb(arena, finalists.stream().distinct().toList(), listener), generations);
  }

  /** Takes moves while any proves better, and looks twice as hard whenever none does. */
  private T climb(CandidateEvaluator<T> arena, List<T> finalists, Listener<T> listener) {
    long end = (long) (whole.trials() * (SHARE_TO_EVOLVE + SHARE_TO_RACE));
    long heat = (end - arena.played()) / HEATS_AT_FIRST_EFFORT;
    Race<T> race = new Race<>(goal, arena);
    T leader = race.winner(finalists.getFirst(), finalists.subList(1, finalists.size()), heat);
    while (true) {
      listener.raced(leader);
      List<T> moves = space.moves(leader);
      if (moves.isEmpty() || arena.played() + heat * Race.heatsFor(moves.size()) > end) {
        return leader;
      }
      T winner = race.winner(leader, moves, heat);
      heat *= winner.equals(leader) ? 2 : 1;
      leader = winner;
    }
  }

  private SearchOutcome<T> measure(
      CandidateEvaluator<T> arena, T winner, List<Generation> generations) {
    long left = whole.trials() - arena.played();
    List<T> points = new ArrayList<>(List.of(winner));
    space.smallestMoves(winner).stream().limit(left / 2 - 1).forEach(points::add);
    List<Tally> tallies = arena.play("measure", points, true, left / points.size());
    Tally tally = tallies.getFirst();
    if (left % points.size() > 0) {
      tally =
          tally.plus(
              arena.play("measure", List.of(winner), false, left % points.size()).getFirst());
    }
    List<SearchOutcome.Neighbour<T>> neighbours =
        IntStream.range(1, points.size())
            .mapToObj(
                i ->
                    new SearchOutcome.Neighbour<>(
                        points.get(i), tallies.get(i), goal.difference(tallies.get(i))))
            .toList();
    return new SearchOutcome<>(winner, tally, neighbours, List.copyOf(generations), arena.played());
  }
}
