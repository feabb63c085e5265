package fanfold.client.internal.search;

import fanfold.client.dispatch.Rounds;
import fanfold.client.internal.text.Format;
import fanfold.client.stats.Generation;
import fanfold.client.stats.Goal;
import fanfold.core.BadInput;
import io.jenetics.Gene;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * A search in stages. Bayesian optimisation finds the right region, or else a genetic algorithm and
 * a climb do. CMA-ES tunes any numbers. Then a race settles the details, and the winner is measured
 * on draws that nobody has seen. The {@link Schedule} says which stages there are, and how much
 * each plays.
 */
public record StagedSearch<G extends Gene<?, G>, T>(
    SearchSpace<G, T> space, Goal goal, Constraints constraints, SearchPlan plan) {
  /** Goes up with each change to the rounds that a search asks for. Run folders record it. */
  public static final int VERSION = 4;

  public static final int MIN_POPULATION = 4;
  public static final int LEAST_TRIALS_AN_INDIVIDUAL = 100;

  /** The smallest budget of a search that chooses its own population. */
  private static final int LEAST_TRIALS = 100;

  /** How many of the best candidates of the climb's last step enter the race. */
  private static final int FINALISTS = 16;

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
    return schedule().waits();
  }

  public SearchOutcome run(Rounds rounds, Listener listener) {
    Schedule schedule = schedule();
    CandidateEvaluator<T> evaluator =
        new CandidateEvaluator<>(
            rounds,
            plan,
            goal,
            constraints,
            schedule.toConfirm(),
            space::parametersOf,
            listener::tried);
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
    T example = space.validExample(constraints.violation()).orElseThrow();
    List<T> finalists = List.of();
    Function<T, List<T>> rivalsOf = space::withOtherChoices;
    if (schedule.bayesian().steps() > 0) {
      BayesianStage<T> stage = new BayesianStage<>(space, evaluator, schedule, example);
      finalists = List.of(stage.run(onGeneration));
      rivalsOf = stage::rivalsOf;
    } else if (schedule.evolution().steps() > 0) {
      finalists = evolveAndClimb(evaluator, schedule, example, onGeneration, onLeader);
    }
    if (schedule.tuning().steps() > 0) {
      T base = finalists.stream().filter(evaluator::isValid).findFirst().orElse(example);
      List<T> tuned =
          new Tuning<>(space, evaluator, schedule.tuning(), base, plan.draws("numbers"))
              .run(onGeneration);
      List<T> earlier =
          Stream.concat(finalists.stream(), rivalsOf.apply(base).stream())
              .limit(FINALISTS)
              .toList();
      // The Bayesian winner rests on all the stage's trials, so it leads until a race beats it.
      List<T> first = schedule.bayesian().steps() > 0 ? List.of(base) : List.of();
      finalists = Stream.of(first, tuned, earlier).flatMap(List::stream).toList();
    }
    T leader = finalists.stream().filter(evaluator::isValid).findFirst().orElse(example);
    for (int left = schedule.races().steps(); left > 0; left--) {
      long trials = (schedule.races().end() - evaluator.played()) / left;
      leader = race(evaluator, leader, finalists, schedule.heats(), trials);
      onLeader.accept(leader);
      finalists = List.of();
    }
    List<T> neighbours =
        Stream.concat(rivalsOf.apply(leader).stream(), space.smallestMoves(leader).stream())
            .toList();
    return evaluator.measure(leader, neighbours, generations);
  }

  private Schedule schedule() {
    return Schedule.of(space, plan, goal, !constraints.requirements().isEmpty());
  }

  /**
   * The best of the climb's last step, and then the moves from there that the surrogate expects
   * most of.
   */
  private List<T> evolveAndClimb(
      CandidateEvaluator<T> evaluator,
      Schedule schedule,
      T example,
      Consumer<Generation> onGeneration,
      Consumer<T> onLeader) {
    RandomGenerator random = plan.draws("genes")::nextLong;
    Climber<T> evolved = new Evolution<>(space, evaluator, schedule, onGeneration).run(random);
    // Where valid candidates are rare, evolution may have met none.
    Climber<T> start =
        evaluator.isValid(evolved.position())
            ? evolved
            : evolved.after(List.of(new Scored<>(example, 0)));
    Climber<T> highest = new Climb<>(space, evaluator, schedule, random).from(start, onLeader);
    List<T> moves =
        highest.surrogate().bestFirst(highest.position(), space.moves(highest.position()));
    return Stream.concat(
            highest.ranked().stream().limit(FINALISTS).map(Scored::candidate), moves.stream())
        .toList();
  }

  /**
   * Races the leader against the finalists and its own smallest moves, as far as the trials allow.
   * The edge of a constraint may be further off, so then all its moves take part.
   */
  private T race(
      CandidateEvaluator<T> evaluator, T leader, List<T> finalists, int heats, long trials) {
    boolean bounded =
        evaluator.hasRequirements()
            || (!space.gridSizes().isEmpty()
                && !space.moves(leader).stream().allMatch(evaluator::isValid));
    Stream<T> moves =
        bounded
            ? space.moves(leader).stream()
            : Stream.concat(
                space.smallestMoves(leader).stream(), space.withOtherChoices(leader).stream());
    List<T> challengers =
        Stream.concat(finalists.stream(), moves)
            .filter(candidate -> !candidate.equals(leader))
            .distinct()
            .filter(evaluator::isValid)
            .limit(Math.max(0, plan.widthFor(trials / heats) - 1))
            .toList();
    return new Race<>(evaluator).winner(leader, challengers, heats, trials);
  }
}
