package fanfold.client.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.client.dispatch.Rounds;
import fanfold.client.stats.Generation;
import fanfold.client.stats.Goal;
import fanfold.core.Draws;
import fanfold.core.Moments;
import fanfold.core.Ranking;
import fanfold.core.Tally;
import fanfold.core.internal.Batch;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * On a made-up game whose answer is known: the alphabet wins 90%, each pair out of order costs half
 * a point, and the order of i and j does not matter.
 */
class StagedSearchTest {
  private static final List<String> ALPHABET = List.of("a,b,c,d,e,f,g,h,i,j".split(",", -1));
  private static final Ranking RANKING =
      new Ranking("order", ALPHABET.reversed(), List.of(List.of("a", "c", "e")));

  private final List<Batch> rounds = new ArrayList<>();

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void findsTheBestOrderUnderNoise(long seed) {
    SearchOutcome<List<String>> found = search(seed, 100_000_000, 30);
    assertThat(found.winner().subList(0, 8)).isEqualTo(ALPHABET.subList(0, 8));
    assertThat(found.neighbours().subList(0, 8)).allMatch(swap -> swap.difference().high() < 0);
  }

  @ParameterizedTest
  @ValueSource(longs = {400, 401, 1_003, 77_777, 12_345_679})
  void spendsItsBudgetExactlyAndNeverReusesDraws(long budget) {
    assertThat(search(1, budget, 4).played()).isEqualTo(budget);
    assertThat(rounds.stream().mapToLong(r -> r.trials() * r.candidates().size()).sum())
        .isEqualTo(budget);
    assertThat(rounds).extracting(Batch::phase).doesNotHaveDuplicates();
    assertThat(rounds).allSatisfy(round -> assertThat(round.candidates()).doesNotHaveDuplicates());
  }

  @Test
  void thePublishedFigureComesFromUnseenDrawsAlone() {
    SearchOutcome<List<String>> found = search(1, 1_000_003, 20);
    long unseen =
        rounds.stream()
            .filter(round -> round.phase().contains("measure"))
            .mapToLong(Batch::trials)
            .sum();
    assertThat(found.tally().trials()).isEqualTo(unseen);
    assertThat(rounds.getLast().phase()).contains("measure");
  }

  @Test
  void theSampleGrowsAsThePopulationConverges() {
    List<Generation> generations = search(1, 30_000_000, 30).generations();
    assertThat(generations.getLast().sample()).isGreaterThan(generations.getFirst().sample());
    assertThat(generations.getLast().median()).isGreaterThan(generations.getFirst().median());
  }

  @Test
  void movesAreTheOrdersOneCardAway() {
    // Moving one of n items gives (n - 1)^2 distinct other orders.
    assertThat(new OrderSpace(new Ranking("order", ALPHABET, List.of())).moves(ALPHABET))
        .hasSize(81);
    assertThat(new OrderSpace(RANKING).moves(ALPHABET))
        .allMatch(
            order ->
                order.indexOf("a") < order.indexOf("c") && order.indexOf("c") < order.indexOf("e"));
  }

  private SearchOutcome<List<String>> search(long seed, long budget, int population) {
    Rounds game =
        round -> {
          rounds.add(round);
          return play(round);
        };
    Batch whole = Batch.of("alphabet", Map.of(), seed, "search", budget);
    return new StagedSearch<>(
            new OrderSpace(RANKING), Goal.highestShare("wins"), whole, 100, population)
        .run(game, new StagedSearch.Listener<>() {});
  }

  private static List<Tally> play(Batch round) {
    RandomGenerator noise = Draws.named(round.seed() + round.phase())::nextLong;
    long n = round.trials();
    List<Long> wins = new ArrayList<>();
    List<Tally> tallies = new ArrayList<>();
    for (Map<String, String> candidate : round.candidates()) {
      double chance =
          0.9 - 0.005 * inversions(candidate.get("order").replace(",", "").replace('j', 'i'));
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

  private static long inversions(String letters) {
    return IntStream.range(0, letters.length())
        .mapToLong(
            i -> letters.substring(i).chars().filter(later -> later < letters.charAt(i)).count())
        .sum();
  }
}
