package fanfold.client.internal.search;

import fanfold.client.dispatch.Rounds;
import fanfold.client.internal.text.Format;
import fanfold.client.stats.Generation;
import fanfold.client.stats.Goal;
import fanfold.core.BadInput;
import fanfold.core.Draws;
import fanfold.core.Tally;
import io.jenetics.Gene;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A search in four stages. A genetic algorithm finds the right region, a climb finds the highest
 * hill near it, a race settles the details, and the winner is measured on draws that nobody has
 * seen. The {@link Schedule} says how much each stage plays.
 */
public record StagedSearch<G extends Gene<?, G>, T>(
    SearchSpace<G, T> space, Goal goal, SearchPlan plan) {
  /** Goes up with each change to the rounds that a search asks for. Run folders record it. */
  public static final int VERSION = 2;

  public static final int MIN_POPULATION = 4;
  public static final int LEAST_TRIALS_AN_INDIVIDUAL = 100;

  /** The smallest budget of a search that chooses its own population. */
  private static final int LEAST_TRIALS = 100;

  /** How many of the best candidates of the climb's last step enter the race. */
  private static final int FINALISTS = 16;

  /** Hears how a search is getting on. */
  public interface Listener {
    default void evolved(Generation generation) {}

    /** The candidate that leads, after each step of the climb and after the race. */
    default void raced(Map<String, String> leader) {}
  }

  public StagedSearch {
    int population = plan.population().orElse(0);
    long least = Math.max(LEAST_TRIALS, (long) LEAST_TRIALS_AN_INDIVIDUAL * population);
    if (plan.budget() < least) {
      throw new BadInput(
          "%s needs a budget of at least %s, not %s"
              .formatted(
                  population > 0 ? "a population of " + Format.count(population) : "a search",
                  Format.count(least),
                  Format.count(plan.budget())));
    }
  }

  /** How many times a search waits for results before it can go on. */
  public static int waits(SearchSpace<?, ?> space, SearchPlan plan) {
    return Schedule.of(space, plan).waits();
  }

  public SearchOutcome run(Rounds rounds, Listener listener) {
    Schedule schedule = Schedule.of(space, plan);
    CandidateEvaluator<T> evaluator =
        new CandidateEvaluator<>(rounds, plan, goal, space::parametersOf);
    RandomGenerator random = Draws.named(plan.seed() + "/" + plan.phase() + "/genes")::nextLong;
    Consumer<T> onLeader = leader -> listener.raced(space.parametersOf(leader));
    List<Generation> generations = new ArrayList<>();
    Consumer<Generation> onGeneration = generations::add;

    Climber<T> start =
        new Evolution<>(space, evaluator, schedule, onGeneration.andThen(listener::evolved))
            .run(random);
    Climber<T> highest = new Climb<>(space, evaluator, schedule, random).from(start, onLeader);
    T winner = race(evaluator, schedule, highest);
    onLeader.accept(winner);
    return measure(evaluator, winner, generations);
  }

  /**
   * Races the highest climber against the finalists of the last step and against its own moves. If
   * the budget does not allow for all moves, those that the surrogate expects most of take part.
   */
  private T race(CandidateEvaluator<T> evaluator, Schedule schedule, Climber<T> highest) {
    T leader = highest.position();
    long trials = schedule.raceEnd() - evaluator.played();
    Stream<T> finalists = highest.ranked().stream().limit(FINALISTS).map(Scored::candidate);
    List<T> moves = highest.surrogate().bestFirst(leader, space.moves(leader));
    List<T> challengers =
        Stream.concat(finalists, moves.stream())
            .filter(candidate -> !candidate.equals(leader))
            .distinct()
            .limit(plan.widthFor(trials / schedule.heats()) - 1)
            .toList();
    return new Race<>(evaluator).winner(leader, challengers, schedule.heats(), trials);
  }

  /** Spends the rest of the budget on the winner and its nearest neighbours. */
  private SearchOutcome measure(
      CandidateEvaluator<T> evaluator, T winner, List<Generation> generations) {
    long left = plan.budget() - evaluator.played();
    List<T> neighbours = space.smallestMoves(winner).stream().limit(left / 2 - 1).toList();
    int samples = CandidateEvaluator.samplesToCompare(neighbours.size());
    List<Tally> tallies =
        evaluator.compare("measure", winner, neighbours, left / samples, left % samples);
    return new SearchOutcome(
        measured(winner, tallies.getFirst()),
        IntStream.range(0, neighbours.size())
            .mapToObj(i -> measured(neighbours.get(i), tallies.get(i + 1)))
            .toList(),
        List.copyOf(generations),
        evaluator.played());
  }

  private SearchOutcome.Measured measured(T candidate, Tally tally) {
    return new SearchOutcome.Measured(space.parametersOf(candidate), tally);
  }
}
