package fanfold.client.internal.search;

import static java.util.Objects.requireNonNull;

import fanfold.client.dispatch.Round;
import fanfold.client.dispatch.Rounds;
import fanfold.client.internal.rounds.WideRound;
import fanfold.client.stats.Estimate;
import fanfold.client.stats.Generation;
import fanfold.client.stats.Goal;
import fanfold.client.stats.Requirement;
import fanfold.core.Tally;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Plays a search's candidates and counts the trials. Each method that plays waits for results once,
 * on fresh draws that all its candidates share. Many candidates go in several rounds of one phase.
 */
final class CandidateEvaluator<T> {
  /**
   * The most challengers in one paired round. Such a round can be cut only by blocks, of which a
   * wide comparison has few, so several small rounds run side by side instead. Playing the leader
   * in each adds 1%. The fine quantile sketches of this many candidates also fit in one reply.
   */
  private static final int SMALL_ROUND = 100;

  /** A neighbour of the winner is measured only if it can get this many trials. */
  private static final int LEAST_FOR_A_NEIGHBOUR = 5;

  private final Rounds rounds;
  private final SearchPlan plan;
  private final Goal goal;
  private final Constraints constraints;
  private final long toConfirm;
  private final Function<T, Map<String, String>> parametersOf;
  private final Consumer<Attempt> log;
  private long played;
  private int phases;
  private int waits;

  CandidateEvaluator(
      Rounds rounds,
      SearchPlan plan,
      Goal goal,
      Constraints constraints,
      long toConfirm,
      Function<T, Map<String, String>> parametersOf,
      Consumer<Attempt> log) {
    this.rounds = rounds;
    this.plan = plan;
    this.goal = goal;
    this.constraints = constraints;
    this.toConfirm = toConfirm;
    this.parametersOf = parametersOf;
    this.log = log;
  }

  SearchPlan plan() {
    return plan;
  }

  Goal goal() {
    return goal;
  }

  long played() {
    return played;
  }

  boolean isValid(T candidate) {
    return constraints.violation().applyAsDouble(parametersOf.apply(candidate)) == 0;
  }

  List<Requirement> requirements() {
    return constraints.requirements();
  }

  boolean hasRequirements() {
    return !constraints.requirements().isEmpty();
  }

  /** The candidates' scores, in their order. Invalid ones play nothing, and score lowest. */
  List<Scored<T>> score(String stage, List<T> candidates, long trialsEach) {
    return scoreApart(stage, List.of(candidates), trialsEach).getFirst();
  }

  /** The tallies of groups of valid candidates, in their order. Each group has draws of its own. */
  List<Tally> talliesOf(String stage, List<List<T>> groups, long trialsEach) {
    int size = plan.hasSketches() ? SMALL_ROUND : Round.MAX_CANDIDATES;
    List<WideRound> all = new ArrayList<>();
    for (List<T> group : groups) {
      all.add(WideRound.of(nextRound(stage, plan.parameters(), trialsEach), valuesOf(group), size));
    }
    return play(stage, all).stream().flatMap(List::stream).toList();
  }

  /** Scores for several groups in one wait, each on draws of its own. */
  List<List<Scored<T>>> scoreApart(String stage, List<List<T>> groups, long trialsEach) {
    List<List<T>> valid =
        groups.stream().map(group -> group.stream().filter(this::isValid).toList()).toList();
    Iterator<Tally> tallies = talliesOf(stage, valid, trialsEach).iterator();
    List<List<Scored<T>>> scores = new ArrayList<>();
    for (int i = 0; i < groups.size(); i++) {
      Map<T, Tally> tallyOf = new HashMap<>();
      valid.get(i).forEach(candidate -> tallyOf.put(candidate, tallies.next()));
      scores.add(fitnessOf(groups.get(i), tallyOf, 0));
    }
    return scores;
  }

  /**
   * Scores candidates by their tallies. Those that fall short of a requirement come after all that
   * do not, the nearest first (Deb, 2000). Those without a tally, or without a value in it, come
   * last.
   *
   * @param caution how many margins of a requirement's estimate to count against the candidate
   */
  List<Scored<T>> fitnessOf(List<T> candidates, Map<T, Tally> tallies, double caution) {
    Map<T, Double> values = new HashMap<>();
    Map<T, Double> shortfalls = new HashMap<>();
    tallies.forEach(
        (candidate, tally) -> {
          double value = goal.fitness(goal.value(tally));
          double shortfall = constraints.shortfall(tally, toConfirm, caution);
          if (!Double.isNaN(value + shortfall)) {
            values.put(candidate, value);
            shortfalls.put(candidate, shortfall);
          }
        });
    double lowest = values.values().stream().min(Double::compare).orElse(0.0);
    double spread =
        values.values().stream()
            .mapToDouble(value -> value - lowest)
            .filter(above -> above > 0)
            .max()
            .orElse(1 + Math.abs(lowest));
    double worst = shortfalls.values().stream().max(Double::compare).orElse(0.0);
    return candidates.stream()
        .map(
            candidate -> {
              Double shortfall = shortfalls.get(candidate);
              double fitness =
                  shortfall == null
                      ? lowest - 3 * spread
                      : shortfall > 0
                          ? lowest - spread * (1 + shortfall / worst)
                          : requireNonNull(values.get(candidate));
              return new Scored<>(candidate, fitness);
            })
        .toList();
  }

  /** How many samples a comparison plays. The leader plays one in each of its rounds. */
  static int samplesToCompare(int challengers) {
    return challengers + Math.max(1, Math.ceilDiv(challengers, SMALL_ROUND));
  }

  /**
   * The leader's tally, and then each challenger's with its differences from the leader. All must
   * be valid.
   */
  List<Tally> compare(String stage, T leader, List<T> challengers, long trialsEach) {
    return compare(stage, plan.parameters(), leader, challengers, trialsEach, 0);
  }

  /** The leader also plays so many extra trials alone, on other draws. */
  private List<Tally> compare(
      String stage,
      Map<String, String> fixed,
      T leader,
      List<T> challengers,
      long trialsEach,
      long extraForLeader) {
    List<WideRound> all = new ArrayList<>();
    all.add(
        WideRound.paired(
            nextRound(stage, fixed, trialsEach),
            parametersOf.apply(leader),
            valuesOf(challengers),
            SMALL_ROUND));
    if (extraForLeader > 0) {
      all.add(WideRound.of(nextRound(stage, fixed, extraForLeader), valuesOf(List.of(leader)), 1));
    }
    List<List<Tally>> results = play(stage, all);
    List<Tally> tallies = new ArrayList<>(results.getFirst());
    if (extraForLeader > 0) {
      tallies.set(0, tallies.getFirst().plus(results.getLast().getFirst()));
    }
    return tallies;
  }

  /** Spends the rest of the budget on the winner and its neighbours, as many as that allows. */
  SearchOutcome measure(T winner, List<T> near, List<Generation> generations) {
    long left = plan.budget() - played;
    List<T> valid = near.stream().filter(this::isValid).toList();
    long spare = left - toConfirm;
    // If the neighbours would get too few trials to be judged anyway, keep half for the winner.
    long shared = spare / (valid.size() + 1) < Estimate.ENOUGH_VALUES ? spare / 2 : spare;

    List<T> neighbours =
        valid.stream()
            .limit(Math.max(0, shared / Math.max(LEAST_FOR_A_NEIGHBOUR, plan.leastSample()) - 1))
            .toList();
    int samples = samplesToCompare(neighbours.size());
    long each = Math.max(1, shared / samples);
    Iterator<Tally> tallies =
        compare(
                "measure",
                plan.parametersToMeasure(),
                winner,
                neighbours,
                each,
                left - each * samples)
            .iterator();
    Function<T, SearchOutcome.Measured> measured =
        candidate -> new SearchOutcome.Measured(parametersOf.apply(candidate), tallies.next());
    return new SearchOutcome(
        measured.apply(winner),
        neighbours.stream().map(measured).toList(),
        valid.size() - neighbours.size(),
        List.copyOf(generations),
        played);
  }

  /** A round on fresh draws, which has no candidates of its own yet. */
  private Round nextRound(String stage, Map<String, String> fixed, long trialsEach) {
    String phase = plan.phase() + "-" + stage + "-" + ++phases;
    return Round.of(plan.simulation(), fixed, plan.seed(), phase, trialsEach);
  }

  private List<Map<String, String>> valuesOf(List<T> candidates) {
    return candidates.stream().map(parametersOf).toList();
  }

  private List<List<Tally>> play(String stage, List<WideRound> all) {
    return WideRound.playAll(all, parts -> playAndRecord(stage, parts));
  }

  private List<List<Tally>> playAndRecord(String stage, List<Round> parts) {
    List<List<Tally>> results = rounds.playAll(parts);
    waits++;
    for (int part = 0; part < parts.size(); part++) {
      Iterator<Tally> tallies = results.get(part).iterator();
      parts.get(part).candidates().forEach(candidate -> record(stage, candidate, tallies.next()));
    }
    return results;
  }

  private void record(String stage, Map<String, String> candidate, Tally tally) {
    Map<String, Double> values = new LinkedHashMap<>(Map.of(goal.measure(), goal.value(tally)));
    constraints.requirements().forEach(each -> values.put(each.name(), each.value(tally)));
    played += tally.trials();
    log.accept(new Attempt(waits, stage, candidate, tally.trials(), values));
  }
}
