package fanfold.games.sushigo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fanfold.core.BadInput;
import fanfold.core.Moments;
import fanfold.core.Tally;
import fanfold.core.internal.Batch;
import fanfold.core.internal.Catalog;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Strategy;
import fanfold.games.sushigo.ruleset.RuleSet;
import fanfold.games.sushigo.table.ResultCounter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class SushiGoTest {
  private static final String LISTED =
      "maki-1,maki-2,maki-3,sashimi,egg,salmon,squid,wasabi,pudding,tempura,dumpling,tofu,eel,temaki";
  private static final String REVERSED =
      "temaki,eel,tofu,dumpling,tempura,pudding,wasabi,squid,salmon,egg,sashimi,maki-3,maki-2,maki-1";
  private static final String SQUID_FIRST =
      "squid,wasabi,salmon,tofu,maki-3,temaki,dumpling,tempura,eel,maki-2,egg,sashimi,maki-1,pudding";

  private final Catalog catalog = Catalog.installed();

  // Twenty million games each, on an independent implementation of the rules.
  static Stream<Arguments> referenceResults() {
    return Stream.of(
        Arguments.of(LISTED, "random", 0.33944, 0.01981, 14.3887),
        Arguments.of(SQUID_FIRST, "random", 0.70607, 0.00888, 18.7527),
        Arguments.of(SQUID_FIRST, "random-order", 0.69224, 0.01023, 19.222),
        Arguments.of(SQUID_FIRST, LISTED, 0.7429, 0.00694, 18.5567),
        Arguments.of(REVERSED, "random", 0.60504, 0.01991, 17.8194));
  }

  @ParameterizedTest
  @MethodSource("referenceResults")
  void agreesWithAnIndependentImplementation(
      String order, String opponent, double win, double tie, double meanScore) {
    Tally tally = catalog.run(batch(Map.of("opponents", opponent), 4_000_000, order)).getFirst();
    assertAgrees(tally, 20e6, win, tie, meanScore);
  }

  // Played on the engine of the Tabletop Games framework (GAIGResearch/TabletopGames).
  static Stream<Arguments> tabletopGamesResults() {
    String good =
        "squid,wasabi,salmon,tempura,maki-3,dumpling,sashimi,pudding,maki-2,egg,maki-1,chopsticks";
    String bad =
        "chopsticks,maki-1,egg,maki-2,pudding,sashimi,dumpling,maki-3,tempura,salmon,wasabi,squid";
    String sets =
        "sashimi,tempura,dumpling,squid,salmon,maki-3,maki-2,wasabi,egg,pudding,maki-1,chopsticks";
    String contests =
        "pudding,maki-3,maki-2,maki-1,squid,salmon,egg,wasabi,dumpling,tempura,sashimi,chopsticks";
    return Stream.of(
        Arguments.of(good, 2, "random", 300_000, 0.95253, 0.00099, 54.75),
        Arguments.of(bad, 2, "random", 100_000, 0.04722, 0.00097, 37.51),
        Arguments.of(good, 2, sets, 100_000, 0.77471, 0.00077, 54.858),
        Arguments.of(good, 3, contests + "|" + sets, 100_000, 0.65423, 0.03419, 50.907),
        Arguments.of(good, 5, "random", 100_000, 0.78777, 0.00397, 34.161));
  }

  @ParameterizedTest
  @MethodSource("tabletopGamesResults")
  void theOriginalAgreesWithTheTabletopGamesFramework(
      String order,
      int players,
      String opponents,
      int sample,
      double win,
      double tie,
      double mean) {
    Map<String, String> parameters =
        Map.of(
            "rules",
            "original",
            "idle-chopsticks",
            "true",
            "players",
            "" + players,
            "opponents",
            opponents);
    Tally tally = catalog.run(batch(parameters, 1_000_000, order)).getFirst();
    assertAgrees(tally, sample, win, tie, mean);
  }

  @Test
  void lookaheadBeatsGreedyWhichBeatsRandom() {
    List<Double> shares =
        Stream.of("lookahead", "greedy", "random")
            .map(rival -> catalog.run(batch(Map.of("opponents", rival), 500, SQUID_FIRST)))
            .map(tallies -> shares(tallies.getFirst()).mean())
            .toList();
    assertThat(shares.get(0) + 0.1).isLessThan(shares.get(1));
    assertThat(shares.get(1) + 0.1).isLessThan(shares.get(2));
  }

  @Test
  void customRulesArePassedAsYamlText() {
    String doubled = RuleSet.named("fourteen").yaml().replace("squid: 3}", "squid: 6}");
    Rules rules = RuleSet.fromYaml(doubled).forPlayers(2);
    Map<String, String> parameters =
        SushiGo.parametersOf(new Match(rules, List.of(Strategy.Named.RANDOM)));
    assertThat(
            catalog
                .run(batch(parameters, 1000, LISTED))
                .getFirst()
                .momentsOf(ResultCounter.SCORE)
                .sum())
        .isGreaterThan(BigDecimal.valueOf(pointsInFirst(1000)));
  }

  @Test
  void anOrderAgainstItselfWinsHalf() {
    Tally tally = catalog.run(batch(Map.of("opponents", LISTED), 1_000_000, LISTED)).getFirst();
    assertThat(tally.momentsOf(ResultCounter.WIN_SHARE).mean())
        .isCloseTo(0.5, within(4 * 0.5 / 1000));
  }

  @Test
  void theRefereeAndTheKernelGiveTheSameTallies() {
    assertThat(catalog.run(batch(Map.of("referee", "yes"), 8_301, LISTED, REVERSED)))
        .isEqualTo(catalog.run(batch(Map.of(), 8_301, LISTED, REVERSED)));
  }

  @Test
  void aTallyDoesNotDependOnTheOtherCandidatesOrTheSplit() {
    Batch whole = batch(Map.of(), 20_000, REVERSED);
    Tally start = catalog.run(whole.withRange(0, 8192)).getFirst();
    Tally rest = catalog.run(whole.withRange(1, 20_000 - 8192)).getFirst();
    Batch withOthers = batch(Map.of(), 20_000, LISTED, REVERSED);
    assertThat(catalog.run(withOthers.withCandidates(withOthers.candidates(), false)).getLast())
        .isEqualTo(start.plus(rest));
  }

  @Test
  void pairedDifferencesAddUpToTheDifferenceInShares() {
    List<Tally> tallies = catalog.run(batch(Map.of(), 10_000, LISTED, REVERSED, LISTED));
    String difference = Tally.difference(ResultCounter.WIN_SHARE);
    assertThat(tallies.get(1).momentsOf(difference).sum())
        .isEqualByComparingTo(shares(tallies.get(1)).sum().subtract(shares(tallies.get(0)).sum()));
    assertThat(tallies.get(2).momentsOf(difference)).isEqualTo(Moments.of(0, 10_000));
  }

  /**
   * There are more threads than circuits to lend, and they take the matches in different orders.
   */
  @Test
  void threadsThatAlternateMatchesAgreeWithTheReferee() throws Exception {
    String tied = LISTED.replace(",egg,", "=egg=");
    List<Batch> batches = new ArrayList<>();
    List<List<Tally>> expected = new ArrayList<>();
    for (String opponent : List.of("random", LISTED, LISTED + "/" + REVERSED)) {
      for (String order : List.of(LISTED, tied, "eel-if-third," + LISTED)) {
        batches.add(batch(Map.of("opponents", opponent), 8_300, order, REVERSED));
        expected.add(
            catalog.run(
                batch(Map.of("opponents", opponent, "referee", "true"), 8_300, order, REVERSED)));
      }
    }
    int threads = 3 * Runtime.getRuntime().availableProcessors();
    try (ExecutorService pool = Executors.newFixedThreadPool(threads)) {
      List<Integer> picks = new Random(1).ints(100, 0, batches.size()).boxed().toList();
      List<Future<List<Tally>>> results =
          picks.stream().map(pick -> pool.submit(() -> catalog.run(batches.get(pick)))).toList();
      for (int call = 0; call < picks.size(); call++) {
        assertThat(results.get(call).get()).isEqualTo(expected.get(picks.get(call)));
      }
    }
  }

  @Test
  void replayShowsTheGameThatARunPlayed() {
    Rules rules = RuleSet.named("fourteen").forPlayers(2);
    Match match = new Match(rules, List.of(Strategy.Named.RANDOM));
    Order order = Order.parse(LISTED, rules);
    for (long game : List.of(1L, 8191L, 8192L, 8300L)) {
      assertThat(SushiGo.replay(match, order, false, 7, "test", game).totals().getFirst())
          .isEqualTo(pointsInFirst(game + 1) - pointsInFirst(game));
    }
  }

  @Test
  void refusesToPairCandidatesWithDifferentOpponents() {
    Batch batch =
        Batch.of(SushiGo.NAME, Map.of("order", LISTED), 7, "test", 10)
            .withCandidates(List.of(Map.of(), Map.of("opponents", "random-order")), true);
    assertThatThrownBy(() -> catalog.run(batch)).isInstanceOf(BadInput.class);
  }

  private static void assertAgrees(
      Tally tally, double sample, double win, double tie, double meanScore) {
    double games = (double) tally.trials();
    double fourErrors = 4 * Math.sqrt(1 / games + 1 / sample);
    List<Long> outcomes = tally.countsOf(ResultCounter.OUTCOMES);
    long ties = outcomes.stream().skip(2).mapToLong(n -> n).sum();
    Moments score = tally.momentsOf(ResultCounter.SCORE);
    assertThat(outcomes.get(1) / games).isCloseTo(win, within(fourErrors * deviation(win)));
    assertThat(ties / games).isCloseTo(tie, within(fourErrors * deviation(tie)));
    assertThat(score.mean()).isCloseTo(meanScore, within(fourErrors * score.deviation()));
  }

  private int pointsInFirst(long games) {
    Tally tally = catalog.run(batch(Map.of(), games, LISTED)).getFirst();
    return tally.momentsOf(ResultCounter.SCORE).sum().intValueExact();
  }

  private static Moments shares(Tally tally) {
    return tally.momentsOf(ResultCounter.WIN_SHARE);
  }

  private static double deviation(double chance) {
    return Math.sqrt(chance * (1 - chance));
  }

  private static Batch batch(Map<String, String> parameters, long games, String... orders) {
    return Batch.of(SushiGo.NAME, parameters, 7, "test", games)
        .withCandidates(Arrays.stream(orders).map(order -> Map.of("order", order)).toList(), true);
  }
}
