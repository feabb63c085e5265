package fanfold.client.internal.search;

import fanfold.client.dispatch.Round;
import fanfold.client.dispatch.Rounds;
import fanfold.client.stats.Goal;
import fanfold.core.Tally;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Plays a search's candidates and counts the trials. Each method waits for results once, on fresh
 * draws that all its candidates share. Many candidates go in several rounds of one phase.
 */
final class CandidateEvaluator<T> {
  /**
   * A paired round can be cut only by blocks, of which a wide comparison has few. Several rounds of
   * this many challengers run side by side, and playing the leader in each adds 1%.
   */
  private static final int CHALLENGERS_A_ROUND = 100;

  private final Rounds rounds;
  private final SearchPlan plan;
  private final Goal goal;
  private final Function<T, Map<String, String>> parametersOf;
  private long played;
  private int phases;

  CandidateEvaluator(
      Rounds rounds, SearchPlan plan, Goal goal, Function<T, Map<String, String>> parametersOf) {
    this.rounds = rounds;
    this.plan = plan;
    this.goal = goal;
    this.parametersOf = parametersOf;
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

  /** The candidates' scores, in their order. */
  List<Scored<T>> score(String stage, List<T> candidates, long trialsEach) {
    String phase = nextPhase(stage);
    List<Round> parts =
        candidates.stream()
            .gather(Gatherers.windowFixed(Round.MAX_CANDIDATES))
            .map(part -> round(phase, part, false, trialsEach))
            .toList();
    List<Tally> tallies = play(parts).stream().flatMap(List::stream).toList();
    return IntStream.range(0, candidates.size())
        .mapToObj(
            i ->
                new Scored<>(
                    candidates.get(i),
                    goal.sign() * tallies.get(i).momentsOf(goal.measure()).mean()))
        .toList();
  }

  /** How many samples a comparison plays. The leader plays one in each of its rounds. */
  static int samplesToCompare(int challengers) {
    return challengers + Math.max(1, Math.ceilDiv(challengers, CHALLENGERS_A_ROUND));
  }

  /**
   * The leader's tally, and then each challenger's with its differences from the leader.
   *
   * @param extraForLeader further trials, which the leader plays alone on other draws
   */
  List<Tally> compare(
      String stage, T leader, List<T> challengers, long trialsEach, long extraForLeader) {
    String phase = nextPhase(stage);
    List<List<T>> groups =
        challengers.isEmpty()
            ? List.of(List.of())
            : challengers.stream().gather(Gatherers.windowFixed(CHALLENGERS_A_ROUND)).toList();
    List<Round> parts = new ArrayList<>();
    for (List<T> group : groups) {
      List<T> led = Stream.concat(Stream.of(leader), group.stream()).toList();
      parts.add(round(phase, led, true, trialsEach));
    }
    if (extraForLeader > 0) {
      parts.add(round(nextPhase(stage), List.of(leader), false, extraForLeader));
    }

    List<List<Tally>> results = play(parts);
    Tally ofLeader = results.getFirst().getFirst();
    List<Tally> tallies = new ArrayList<>();
    tallies.add(extraForLeader > 0 ? ofLeader.plus(results.getLast().getFirst()) : ofLeader);
    results.forEach(part -> tallies.addAll(part.subList(1, part.size())));
    return tallies;
  }

  private String nextPhase(String stage) {
    return plan.phase() + "-" + stage + "-" + ++phases;
  }

  private Round round(String phase, List<T> candidates, boolean paired, long trialsEach) {
    List<Map<String, String>> values = candidates.stream().map(parametersOf).toList();
    return new Round(
        plan.simulation(), plan.parameters(), values, paired, plan.seed(), phase, trialsEach);
  }

  private List<List<Tally>> play(List<Round> parts) {
    parts.forEach(round -> played += round.candidates().size() * round.trials());
    return rounds.playAll(parts);
  }
}
