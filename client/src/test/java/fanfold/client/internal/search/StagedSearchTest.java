package fanfold.client.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.client.dispatch.Round;
import fanfold.client.stats.Generation;
import fanfold.core.Ranking;
import java.util.List;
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

  private final MadeUpGame game =
      new MadeUpGame(order -> 0.9 - 0.005 * inversions(order.replace('j', 'i')));
  private final List<Round> rounds = game.rounds;

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void findsTheBestOrderUnderNoise(long seed) {
    SearchOutcome found = search(seed, 100_000_000, 30);
    assertThat(found.winner().candidate().get("order")).startsWith("a,b,c,d,e,f,g,h,");
    assertThat(found.neighbours().subList(0, 8))
        .allMatch(swap -> MadeUpGame.WINS.difference(swap.tally()).high() < 0);
  }

  @ParameterizedTest
  @ValueSource(longs = {400, 401, 1_003, 77_777, 12_345_679})
  void spendsItsBudgetExactlyAndNeverReusesDraws(long budget) {
    assertThat(search(1, budget, 4).played()).isEqualTo(budget);
    assertThat(rounds.stream().mapToLong(r -> r.trials() * r.candidates().size()).sum())
        .isEqualTo(budget);
    assertThat(rounds).extracting(Round::phase).doesNotHaveDuplicates();
    assertThat(rounds).allSatisfy(round -> assertThat(round.candidates()).doesNotHaveDuplicates());
  }

  @Test
  void thePublishedFigureComesFromUnseenDrawsAlone() {
    SearchOutcome found = search(1, 1_000_003, 20);
    long unseen =
        rounds.stream()
            .filter(round -> round.phase().contains("measure"))
            .mapToLong(Round::trials)
            .sum();
    assertThat(found.winner().tally().trials()).isEqualTo(unseen);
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
        .allMatch(order ->
            order.indexOf("a") < order.indexOf("c") && order.indexOf("c") < order.indexOf("e"));
  }

  private SearchOutcome search(long seed, long budget, int population) {
    return new StagedSearch<>(
            new OrderSpace(RANKING), MadeUpGame.WINS, MadeUpGame.plan(seed, budget, population))
        .run(game, new StagedSearch.Listener() {});
  }

  private static long inversions(String letters) {
    return IntStream.range(0, letters.length())
        .mapToLong(
            i -> letters.substring(i).chars().filter(later -> later < letters.charAt(i)).count())
        .sum();
  }
}
