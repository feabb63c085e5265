package fanfold.client.internal.search;

import fanfold.client.internal.search.SearchSpace.Leap;
import fanfold.client.stats.Generation;
import fanfold.client.stats.Goal;
import fanfold.core.Draws;
import fanfold.core.Tally;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Bayesian optimisation. After a first step of random candidates, a {@link Posterior} on all trials
 * so far picks those of each step, by upper confidence bounds (Srinivas, Krause, Kakade and Seeger,
 * 2010). The last step checks its winner against the candidates that scored best.
 */
final class BayesianStage<T> {
  /**
   * Up to this many other values of choices, the numbers are tuned for each. With more, a large
   * search begins with evolution instead.
   */
  static final int MOST_RIVALS = 30;

  /**
   * The model's fitting time grows with the cube of the number of candidates. Beyond this many, a
   * larger budget goes to larger samples.
   */
  private static final int MOST_CANDIDATES = 260;

  /**
   * A model needs about this many candidates for each coordinate, even if they play very little.
   */
  private static final int CANDIDATES_A_COORDINATE = 10;

  /** With the check and the final measurement, a search then waits at most 30 times. */
  private static final int MOST_STEPS = 28;

  /** The first step is as wide as this many later ones. */
  private static final int FIRST_STEP_SHARES = 3;

  private static final double SHARE_TO_CHECK = 0.04;

  private static final int RANDOM_IN_A_POOL = 200;

  /** How many times a pool grows around its best for each pick. */
  private static final int GROWTH = 6;

  /**
   * The upper confidence bounds, in standard deviations above the mean. The picks take these in
   * turn, so some explore and some refine.
   */
  private static final List<Double> OPTIMISM = List.of(2.0, 0.0, 1.0, 3.0);

  /** The winner is chosen as if each figure were half a standard deviation worse than predicted. */
  private static final double CAUTION = -0.5;

  /**
   * One pick in this many tries another value of a choice, which may win only with other numbers.
   */
  private static final int PICKS_A_RIVAL = 3;

  /** Which candidates one pick chooses among, and by which upper confidence bound. */
  private record Pick<T>(double optimism, Predicate<T> among) {}

  private final SearchSpace<?, T> space;
  private final CandidateEvaluator<T> evaluator;
  private final Schedule.Stage stage;
  private final Posterior<T> posterior;
  private final Draws random;
  private final long sample;
  private final List<Scored<T>> played = new ArrayList<>();
  private final Set<T> keptBounds = new HashSet<>();
  private T leader;

  /** The example must be valid. */
  BayesianStage(
      SearchSpace<?, T> space, CandidateEvaluator<T> evaluator, Schedule schedule, T example) {
    this.space = space;
    this.evaluator = evaluator;
    stage = schedule.bayesian();
    sample = sampleFor(stage.end(), space, evaluator.plan());
    posterior =
        new Posterior<>(
            space, evaluator.goal(), evaluator.requirements(), sample, schedule.toConfirm());
    random = evaluator.plan().draws("bayesian");
    leader = example;
  }

  /** The steps that so many trials allow, with the check. */
  static Schedule.Stage stage(SearchSpace<?, ?> space, SearchPlan plan, long trials) {
    long candidates = trialsToLearn(trials) / sampleFor(trials, space, plan);
    return new Schedule.Stage((int) Math.min(MOST_STEPS, candidates) + 1, trials);
  }

  /** How many of the stage's trials come before the check. */
  private static long trialsToLearn(long trials) {
    return (long) (trials * (1 - SHARE_TO_CHECK));
  }

  /** How many trials a candidate plays, if the stage has so many. */
  private static long sampleFor(long trials, SearchSpace<?, ?> space, SearchPlan plan) {
    long wanted = CANDIDATES_A_COORDINATE * (space.unorderedCoordinates().size() + 1L);
    long toLearn = trialsToLearn(trials);
    return Math.max(
        Math.ceilDiv(toLearn, MOST_CANDIDATES), Math.min(plan.leastSample(), toLearn / wanted));
  }

  /** Returns the winner. */
  T run(Consumer<Generation> listener) {
    int steps = stage.steps() - 1;
    for (int step = 0; step < steps; step++) {
      long left = (trialsToLearn(stage.end()) - evaluator.played()) / sample;
      int later = steps - step - 1;
      int shares = step == 0 ? FIRST_STEP_SHARES : 1;
      int width = Math.clamp(left * shares / (later + shares), 1, (int) left - later);
      List<T> candidates = step == 0 ? atRandom(width) : mostPromising(width);
      listener.accept(play(step + 1, candidates, sample * width / candidates.size()));
    }
    return winner();
  }

  /** For each other value of each choice, the candidate with it that the model believes best. */
  List<T> rivalsOf(T winner) {
    List<Leap<T>> others = space.otherChoices(winner);
    if (others.isEmpty() || others.size() > MOST_RIVALS) {
      return space.withOtherChoices(winner);
    }
    CandidatePool<T> pool = pool();
    pool.addAll(space.withOtherChoices(winner));
    return others.stream()
        .flatMap(other -> bestAmong(other.holds(), pool, 2 * GROWTH).limit(1))
        .distinct()
        .toList();
  }

  private List<T> atRandom(int width) {
    Set<T> candidates = new LinkedHashSet<>(List.of(leader));
    space.examples().stream().filter(evaluator::isValid).forEach(candidates::add);
    T latest = leader;
    for (int i = candidates.size(); i < width; i++) {
      latest = space.validInPlaceOf(space.any(random), latest, evaluator::isValid, random);
      candidates.add(latest);
    }
    return candidates.stream().limit(width).toList();
  }

  private List<T> mostPromising(int width) {
    CandidatePool<T> pool = pool();
    for (int i = 0; i < GROWTH; i++) {
      OPTIMISM.forEach(optimism -> pool.grow(optimism, _ -> true, 1));
    }
    leader = pool.best(0, _ -> true).findFirst().orElse(leader);
    List<Leap<T>> others = space.otherChoices(leader);
    List<Pick<T>> picks = new ArrayList<>();
    for (int turn = played.size(); picks.size() < width; turn++) {
      if (turn % PICKS_A_RIVAL == 0 && !others.isEmpty()) {
        int visit = turn / PICKS_A_RIVAL;
        Leap<T> other = others.get(visit % others.size());
        double optimism = optimismOf(visit / others.size());
        pool.addAll(List.of(other.candidate()));
        pool.grow(optimism, other.holds(), GROWTH);
        picks.add(new Pick<>(optimism, other.holds()));
      } else {
        picks.add(new Pick<>(optimismOf(turn), _ -> true));
      }
    }
    List<T> candidates =
        picks.stream().flatMap(pick -> pool.take(pick.optimism, pick.among).stream()).toList();
    return candidates.isEmpty() ? List.of(leader) : candidates;
  }

  private static double optimismOf(int turn) {
    return OPTIMISM.get(turn % OPTIMISM.size());
  }

  private Generation play(int step, List<T> candidates, long trialsEach) {
    Goal goal = evaluator.goal();
    // Shared draws make differences more precise. A target needs absolute values, whose errors
    // average out only on independent draws.
    List<List<T>> groups =
        goal.target() == null ? List.of(candidates) : candidates.stream().map(List::of).toList();
    List<Tally> tallies = evaluator.talliesOf("bayesian", groups, trialsEach);
    posterior.learn(groups, tallies.iterator());
    List<Scored<T>> scores = new ArrayList<>();
    for (int i = 0; i < candidates.size(); i++) {
      scores.add(new Scored<>(candidates.get(i), goal.fitness(goal.value(tallies.get(i)))));
      if (keepsBounds(tallies.get(i))) {
        keptBounds.add(candidates.get(i));
      }
    }
    played.addAll(scores);
    return Scored.generation(step, Scored.bestFirst(scores), candidates.size(), trialsEach, goal);
  }

  /**
   * The model's best, unless a check says otherwise. A model smooths: its best may lie just outside
   * a sharp bound, and the candidate that scored best may really be better.
   */
  private T winner() {
    CandidatePool<T> pool = pool();
    T believed = bestAmong(_ -> true, pool, 3 * GROWTH).findFirst().orElse(leader);
    T safe = pool.best(0, keptBounds::contains).findFirst().orElse(believed);
    T highest =
        Scored.bestFirst(played).stream()
            .map(Scored::candidate)
            .filter(each -> keptBounds.contains(each) && posterior.keepsBounds(each, CAUTION))
            .findFirst()
            .orElse(safe);
    List<T> challengers = highest.equals(believed) ? List.of() : List.of(highest);
    long trialsEach = (stage.end() - evaluator.played()) / (challengers.size() + 1);
    List<Tally> tallies = evaluator.compare("check", believed, challengers, trialsEach);
    if (!challengers.isEmpty()
        && keepsBounds(tallies.getLast())
        && evaluator.goal().gain(tallies.getLast(), tallies.getFirst()).low() > 0) {
      return highest;
    }
    return posterior.surelyMisses(tallies.getFirst()) ? safe : believed;
  }

  private boolean keepsBounds(Tally tally) {
    return evaluator.requirements().stream().allMatch(each -> each.slack(tally) >= 0);
  }

  private Stream<T> bestAmong(Predicate<T> among, CandidatePool<T> pool, int growth) {
    pool.grow(CAUTION, among, growth);
    return pool.best(CAUTION, among);
  }

  private CandidatePool<T> pool() {
    CandidatePool<T> pool = new CandidatePool<>(space, posterior, evaluator::isValid, random);
    pool.addAll(played.stream().map(Scored::candidate).toList());
    pool.addAll(Stream.generate(() -> space.any(random)).limit(RANDOM_IN_A_POOL).toList());
    return pool;
  }
}
