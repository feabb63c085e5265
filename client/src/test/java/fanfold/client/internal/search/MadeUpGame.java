package fanfold.client.internal.search;

import fanfold.client.dispatch.Round;
import fanfold.client.dispatch.Rounds;
import fanfold.client.stats.Goal;
import fanfold.core.Draws;
import fanfold.core.Moments;
import fanfold.core.Tally;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Rounds of a game whose true chances are given, with the noise that real trials would have. A
 * candidate's only parameter is its order.
 */
final class MadeUpGame implements Rounds {
  static final Goal WINS = Goal.highestShare("wins");

  final List<Round> rounds = new ArrayList<>();
  private final ToDoubleFunction<String> chanceOfOrder;
  private int waits;

  MadeUpGame(ToDoubleFunction<String> chanceOfOrder) {
    this.chanceOfOrder = chanceOfOrder;
  }

  static SearchPlan plan(long seed, long budget, OptionalInt population) {
    return new SearchPlan("made-up", Map.of(), seed, "search", 100, budget, population, 1);
  }

  static long pairsOutOfOrder(String order, String best) {
    return IntStream.range(0, order.length())
        .mapToLong(
            i ->
                order
                    .substring(i)
                    .chars()
                    .filter(later -> best.indexOf(later) < best.indexOf(order.charAt(i)))
                    .count())
        .sum();
  }

  <T> CandidateEvaluator<T> evaluator(long seed, Function<T, Map<String, String>> parametersOf) {
    return new CandidateEvaluator<>(
        this, plan(seed, 0, OptionalInt.empty()), WINS, Constraints.NONE, 0, parametersOf, _ -> {});
  }

  int waits() {
    return waits;
  }

  double trialsPlayed() {
    return rounds.stream().mapToDouble(Round::size).sum();
  }

  @Override
  public List<Tally> play(Round round) {
    return playAll(List.of(round)).getFirst();
  }

  @Override
  public List<List<Tally>> playAll(List<Round> together) {
    waits++;
    return together.stream().map(this::talliesOf).toList();
  }

  private List<Tally> talliesOf(Round round) {
    rounds.add(round);
    RandomGenerator noise = Draws.named(round.seed() + round.phase());
    long n = round.trials();
    List<Long> wins = new ArrayList<>();
    List<Tally> tallies = new ArrayList<>();
    for (Map<String, String> candidate : round.candidates()) {
      double chance = chanceOfOrder.applyAsDouble(candidate.get("order").replace(",", ""));
      wins.add(
          Math.clamp(
              Math.round(n * chance + noise.nextGaussian() * 0.3 * Math.sqrt((double) n)), 0, n));
      long both = Math.min(wins.getFirst(), wins.getLast()) * 9 / 10;
      long gained = wins.getLast() - both;
      long lost = wins.getFirst() - both;
      tallies.add(
          Tally.of(n)
              .withMoments(
                  "wins", Moments.of(1, wins.getLast()).plus(Moments.of(0, n - wins.getLast())))
              .withMoments(
                  Tally.difference("wins"),
                  Moments.of(1, gained)
                      .plus(Moments.of(-1, lost))
                      .plus(Moments.of(0, Math.max(0, n - gained - lost)))));
    }
    return tallies;
  }
}
