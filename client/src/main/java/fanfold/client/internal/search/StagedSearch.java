package fanfold.client.internal.search;

import fanfold.client.dispatch.Rounds;
import fanfold.client.stats.Generation;
import fanfold.client.stats.Goal;
import fanfold.core.BadInput;
import fanfold.core.Draws;
import fanfold.core.Tally;
import io.jenetics.Gene;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A search in three stages: a genetic algorithm finds the right region, races among its finalists
 * and their moves settle the details, and the winner is measured on draws that nobody has seen.
 */
public record StagedSearch<G extends Gene<?, G>, T>(
    SearchSpace<G, T> space, Goal goal, SearchPlan plan) {
  /** Goes up with each change to the rounds that a search asks for. Run folders record it. */
  public static final int VERSION = 1;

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
  public interface Listener {
    default void evolved(Generation generation) {}

    /** The candidate that leads, after each race. */
    default void raced(Map<String, String> leader) {}
  }

  public StagedSearch {
    int population = plan.population();
    long least = (long) LEAST_TRIALS_AN_INDIVIDUAL * population;
    if (plan.budget() < least) {
      throw new BadInput(
          String.format(
              Locale.ROOT,
              "a population of %,d needs a budget of at least %,d, not %,d",
              population,
              least,
              plan.budget()));
    }
  }

  public SearchOutcome run(Rounds rounds, Listener listener) {
    CandidateEvaluator<T> evaluator = new CandidateEvaluator<>(rounds, plan, space::parametersOf);
    List<Generation> generations = new ArrayList<>();
    List<T> ranked =
        new Evolution<>(
                space,
                goal,
                evaluator,
                plan.population(),
                (long) (plan.budget() * SHARE_TO_EVOLVE),
                generation -> {
                  generations.add(generation);
                  listener.evolved(generation);
                })
            .run(Draws.named(plan.seed() + "/" + plan.phase() + "/genes"));
    List<T> finalists = new ArrayList<>(ranked.subList(0, Math.min(FINALISTS, ranked.size())));
    long forDetours = (long) (plan.budget() * SHARE_TO_RACE * PART_FOR_DETOURS);
    finalists.addAll(1, new Detours<>(space, goal, evaluator).from(ranked.getFirst(), forDetours));
    return measure(
        evaluator, climb(evaluator, finalists.stream().distinct().toList(), listener), generations);
  }

  /** Takes moves while any proves better, and looks twice as hard whenever none does. */
  private T climb(CandidateEvaluator<T> evaluator, List<T> finalists, Listener listener) {
    long end = (long) (plan.budget() * (SHARE_TO_EVOLVE + SHARE_TO_RACE));
    long heat = (end - evaluator.played()) / HEATS_AT_FIRST_EFFORT;
    Race<T> race = new Race<>(goal, evaluator);
    T leader = race.winner(finalists.getFirst(), finalists.subList(1, finalists.size()), heat);
    while (true) {
      listener.raced(space.parametersOf(leader));
      List<T> moves = space.moves(leader);
      if (moves.isEmpty() || evaluator.played() + heat * Race.heatsFor(moves.size()) > end) {
        return leader;
      }
      T winner = race.winner(leader, moves, heat);
      heat *= winner.equals(leader) ? 2 : 1;
      leader = winner;
    }
  }

  private SearchOutcome measure(
      CandidateEvaluator<T> evaluator, T winner, List<Generation> generations) {
    long left = plan.budget() - evaluator.played();
    List<T> candidates = new ArrayList<>(List.of(winner));
    space.smallestMoves(winner).stream().limit(left / 2 - 1).forEach(candidates::add);
    List<Tally> tallies = evaluator.play("measure", candidates, true, left / candidates.size());
    Tally tally = tallies.getFirst();
    if (left % candidates.size() > 0) {
      tally =
          tally.plus(
              evaluator
                  .play("measure", List.of(winner), false, left % candidates.size())
                  .getFirst());
    }
    List<SearchOutcome.Measured> neighbours =
        IntStream.range(1, candidates.size())
            .mapToObj(i ->
                new SearchOutcome.Measured(space.parametersOf(candidates.get(i)), tallies.get(i)))
            .toList();
    return new SearchOutcome(
        new SearchOutcome.Measured(space.parametersOf(winner), tally),
        neighbours,
        List.copyOf(generations),
        evaluator.played());
  }
}
