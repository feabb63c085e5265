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
 * A search in stages. For orders and choices, a genetic algorithm finds the right region and a
 * climb finds the highest hill near it. CMA-ES tunes any numbers. Then a race settles the details,
 * and the winner is measured on draws that nobody has seen. The {@link Schedule} says how much each
 * stage plays.
 */
public record StagedSearch<G extends Gene<?, G>, T>(
    SearchSpace<G, T> space, Goal goal, Constraints constraints, SearchPlan plan) {
  /** Goes up with each change to the rounds that a search asks for. Run folders record it. */
  public static final int VERSION = 3;

  public static final int MIN_POPULATION = 4;
  public static final int LEAST_TRIALS_AN_INDIVIDUAL = 100;

  /** The smallest budget of a search that chooses its own population. */
  private static final int LEAST_TRIALS = 100;

  /** How many of the best candidates of the climb's last step enter the race. */
  private static final int FINALISTS = 16;

  /** A neighbour of the winner is measured only if it can get this many trials. */
  private static final int LEAST_FOR_A_NEIGHBOUR = 5;

  /** Hears how a search is getting on. */
  public interface Listener {
    default void evolved(Generation generation) {}

    default void tried(Attempt attempt) {}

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
  public int waits() {
    return Schedule.of(space, plan).waits();
  }

  public SearchOutcome run(Rounds rounds, Listener listener) {
    Schedule schedule = Schedule.of(space, plan);
    CandidateEvaluator<T> evaluator =
        new CandidateEvaluator<>(
            rounds, plan, goal, constraints, space::parametersOf, listener::tried);
    List<Generation> generations = new ArrayList<>();
    Consumer<Generation> onGeneration =
        each -> {
          generations.add(
              new Generation(
                  generations.size() + 1,
                  each.distinct(),
                  each.sample(),
                  each.best(),
                  each.median()));
          listener.evolved(generations.getLast());
        };
    Consumer<T> onLeader = leader -> listener.raced(space.parametersOf(leader));
    T example = space.validExample(constraints.valid()).orElseThrow();
    List<T> finalists =
        schedule.evolution().steps() > 0
            ? evolveAndClimb(evaluator, schedule, onGeneration, onLeader)
            : List.of();
    if (schedule.tuning().steps() > 0) {
      T base = finalists.stream().filter(evaluator::isValid).findFirst().orElse(example);
      List<T> tuned =
          new Tuning<>(space, evaluator, schedule.tuning(), base, draws("numbers"))
              .run(onGeneration);
      finalists = Stream.concat(tuned.stream(), finalists.stream().limit(FINALISTS)).toList();
    }
    T leader = finalists.stream().filter(evaluator::isValid).findFirst().orElse(example);
    for (int left = schedule.races().steps(); left > 0; left--) {
      long trials = (schedule.races().end() - evaluator.played()) / left;
      leader = race(evaluator, leader, finalists, schedule.heats(), trials);
      onLeader.accept(leader);
      finalists = List.of();
    }
    return measure(evaluator, leader, generations);
  }

  private Draws draws(String purpose) {
    return Draws.named(plan.seed() + "/" + plan.phase() + "/" + purpose);
  }

  /**
   * The best of the climb's last step, and then the moves from there that the surrogate expects
   * most of.
   */
  private List<T> evolveAndClimb(
      CandidateEvaluator<T> evaluator,
      Schedule schedule,
      Consumer<Generation> onGeneration,
      Consumer<T> onLeader) {
    RandomGenerator random = draws("genes")::nextLong;
    Climber<T> start = new Evolution<>(space, evaluator, schedule, onGeneration).run(random);
    Climber<T> highest = new Climb<>(space, evaluator, schedule, random).from(start, onLeader);
    List<T> moves =
        highest.surrogate().bestFirst(highest.position(), space.moves(highest.position()));
    return Stream.concat(
            highest.ranked().stream().limit(FINALISTS).map(Scored::candidate), moves.stream())
        .toList();
  }

  /**
   * Races the leader against the finalists and its own smallest moves, as far as the trials allow.
   * The edge of a requirement may be further off, so then all its moves take part.
   */
  private T race(
      CandidateEvaluator<T> evaluator, T leader, List<T> finalists, int heats, long trials) {
    List<T> moves = evaluator.hasRequirements() ? space.moves(leader) : space.smallestMoves(leader);
    List<T> challengers =
        Stream.concat(finalists.stream(), moves.stream())
            .filter(candidate -> !candidate.equals(leader))
            .distinct()
            .filter(evaluator::isValid)
            .limit(Math.max(0, plan.widthFor(trials / heats) - 1))
            .toList();
    return new Race<>(evaluator).winner(leader, challengers, heats, trials);
  }

  /** Spends the rest of the budget on the winner and its nearest neighbours. */
  private SearchOutcome measure(
      CandidateEvaluator<T> evaluator, T winner, List<Generation> generations) {
    long left = plan.budget() - evaluator.played();
    long shared = left - (evaluator.hasRequirements() ? Schedule.trialsToConfirm(plan) : 0);
    List<T> neighbours =
        space.smallestMoves(winner).stream()
            .filter(evaluator::isValid)
            .limit(Math.max(0, shared / Math.max(LEAST_FOR_A_NEIGHBOUR, plan.leastSample()) - 1))
            .toList();
    int samples = CandidateEvaluator.samplesToCompare(neighbours.size());
    long each = Math.max(1, shared / samples);
    List<Tally> tallies =
        evaluator.compare("measure", winner, neighbours, each, left - each * samples);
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
