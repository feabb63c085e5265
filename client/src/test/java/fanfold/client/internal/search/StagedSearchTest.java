package fanfold.client.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.client.dispatch.Round;
import fanfold.client.stats.Generation;
import fanfold.client.study.Study;
import fanfold.core.Ranking;
import java.util.List;
import java.util.OptionalInt;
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
  private static final OrderSpace SPACE = new OrderSpace(RANKING);

  private final MadeUpGame game =
      new MadeUpGame(
          order -> 0.9 - 0.005 * MadeUpGame.pairsOutOfOrder(order.replace('j', 'i'), "abcdefghi"));
  private final List<Round> rounds = game.rounds;

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void findsTheBestOrderUnderNoise(long seed) {
    SearchOutcome found = search(seed, 100_000_000);
    assertThat(found.winner().candidate().get("order")).startsWith("a,b,c,d,e,f,g,h,");
    assertThat(found.neighbours().subList(0, 8))
        .allMatch(swap -> MadeUpGame.WINS.difference(swap.tally()).high() < 0);
  }

  @ParameterizedTest
  @ValueSource(longs = {100, 101, 400, 1_003, 77_777, 12_345_679})
  void spendsItsBudgetExactlyInTheWaitsThatItForecast(long budget) {
    assertThat(search(1, budget).played()).isEqualTo(budget);
    assertThat(rounds.stream().mapToLong(r -> r.trials() * r.candidates().size()).sum())
        .isEqualTo(budget);
    assertThat(game.waits())
        .isEqualTo(Schedule.of(SPACE, plan(1, budget), MadeUpGame.WINS, false).waits());
    assertThat(rounds.stream().map(Round::phase).distinct())
        .as("each wait has fresh draws")
        .hasSizeGreaterThanOrEqualTo(game.waits());
    assertThat(rounds).allSatisfy(round -> assertThat(round.candidates()).doesNotHaveDuplicates());
  }

  @Test
  void thePublishedFigureComesFromUnseenDrawsAlone() {
    SearchOutcome found = search(1, 1_000_003);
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
    List<Generation> generations = search(1, 30_000_000).generations();
    assertThat(generations.getLast().sample()).isGreaterThan(generations.getFirst().sample());
    assertThat(generations.getLast().median()).isGreaterThan(generations.getFirst().median());
  }

  @Test
  void aLargerBudgetBuysALargerPopulationAndNoMoreWaits() {
    Schedule small = Schedule.of(SPACE, plan(1, 1_000_000), MadeUpGame.WINS, false);
    Schedule large = Schedule.of(SPACE, plan(1, 10_000_000_000L), MadeUpGame.WINS, false);
    assertThat(large.population()).isGreaterThan(small.population());
    assertThat(large.waits()).isLessThanOrEqualTo(small.waits());
  }

  @Test
  void aWideSearchOfAShortOrderWaitsElevenTimes() {
    assertThat(Study.of("sushi-go", 1).forecastSearch(300_000_000).rounds()).isEqualTo(11);
    assertThat(Study.of("sushi-go", 1).forecastSearch(3_000_000).rounds()).isEqualTo(20);
  }

  @Test
  void aPopulationThatIsAskedForIsKept() {
    run(SPACE, MadeUpGame.plan(1, 1_000_000, OptionalInt.of(12)), game);
    assertThat(rounds.getFirst().candidates()).hasSize(12);
  }

  @Test
  void aLongOrderCanBeSearchedOnTheLeastBudget() {
    List<String> items = IntStream.range(0, 60).mapToObj(i -> "item" + i).toList();
    OrderSpace space = new OrderSpace(new Ranking("order", items, List.of()));
    MadeUpGame flat = new MadeUpGame(_ -> 0.5);

    assertThat(run(space, plan(1, 100), flat).played()).isEqualTo(100);
    assertThat(flat.waits())
        .isEqualTo(Schedule.of(space, plan(1, 100), MadeUpGame.WINS, false).waits());
  }

  @Test
  void movesAreTheInsertionsAndReversalsThatKeepTheGivens() {
    // Ten items have 9 * 9 distinct insertions, and 36 stretches of three or more to reverse.
    assertThat(new OrderSpace(new Ranking("order", ALPHABET, List.of())).moves(ALPHABET))
        .hasSize(81 + 36)
        .contains(ALPHABET.reversed());
    assertThat(SPACE.moves(ALPHABET))
        .allMatch(
            order ->
                order.indexOf("a") < order.indexOf("c") && order.indexOf("c") < order.indexOf("e"));
  }

  private SearchOutcome search(long seed, long budget) {
    return run(SPACE, plan(seed, budget), game);
  }

  private static SearchPlan plan(long seed, long budget) {
    return MadeUpGame.plan(seed, budget, OptionalInt.empty());
  }

  private static SearchOutcome run(OrderSpace space, SearchPlan plan, MadeUpGame game) {
    return new StagedSearch<>(space, MadeUpGame.WINS, Constraints.NONE, plan)
        .run(game, new StagedSearch.Listener() {});
  }
}
