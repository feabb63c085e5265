package fanfold.games.sushigo.exhaustive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fanfold.core.Block;
import fanfold.core.Tally;
import fanfold.games.sushigo.circuit.Planes;
import fanfold.games.sushigo.kernel.Kernel;
import fanfold.games.sushigo.kernel.LaneOrders;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Strategy;
import fanfold.games.sushigo.ruleset.RuleSet;
import fanfold.games.sushigo.table.ResultCounter;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A game of six cards has 120 orders, few enough to play each at length. */
class ScreeningTest {
  private static final String SIX =
      """
      name: six
      players: 2
      rounds: 1
      hand-size: 5
      reshuffle: false
      cards:
        nigiri:
          copies: {egg: 4, salmon: 4, squid: 4}
          points: {egg: 1, salmon: 2, squid: 3}
        tempura: {copies: 8, points: [0, 5], repeats: true}
        sashimi: {copies: 8, points: [0, 0, 10], repeats: true}
        wasabi: {copies: 4, factor: 3}
      """;
  private static final Match MATCH =
      new Match(RuleSet.of(SIX).forPlayers(2), List.of(Strategy.Named.RANDOM));
  private static final AllOrders ALL = new AllOrders(MATCH.rules());
  private static final long[] PACKED = ALL.range(0, 120);
  private static final List<Order> ORDERS = Arrays.stream(PACKED).mapToObj(ALL::unpack).toList();
  private static final List<Tally> AT_LENGTH = atLength();

  private static List<Tally> atLength() {
    Kernel kernel = new Kernel(MATCH, ORDERS, false);
    LongStream.range(0, 128)
        .forEach(block -> kernel.play(new Block(1, "at-length", block, Planes.GAMES)));
    return kernel.tallies();
  }

  private static double shareOf(Order order) {
    return AT_LENGTH.get(ORDERS.indexOf(order)).momentsOf(ResultCounter.WIN_SHARE).mean();
  }

  @Test
  void everyOrderHasOneNumber() {
    assertThat(ALL.size()).isEqualTo(720 / 6);
    assertThat(ORDERS)
        .doesNotHaveDuplicates()
        .allSatisfy(
            order -> assertThat(order.words()).containsSubsequence("squid", "salmon", "egg"));
    assertThat(ALL.range(100, 20)).isEqualTo(Arrays.copyOfRange(PACKED, 100, 120));
    assertThat(new AllOrders(RuleSet.named("fourteen").forPlayers(2)).size())
        .isEqualTo(2_421_619_200L);
  }

  @ParameterizedTest
  @ValueSource(ints = {4, 64, 1024})
  void eachLaneLosesAsOftenAsItsOrderDoes(int games) {
    int copies = 65_536 / games;
    long[] orders = IntStream.range(0, 120 * copies).mapToLong(i -> PACKED[i % 120]).toArray();
    int[] losses = new int[orders.length];
    AtomicLong blocks = new AtomicLong();

    new LaneOrders(MATCH)
        .play(
            orders,
            orders.length,
            games,
            () -> new Block(2, "lanes", blocks.getAndIncrement(), Planes.GAMES),
            losses);

    for (int order = 0; order < 120; order++) {
      int lost =
          IntStream.iterate(order, i -> i < losses.length, i -> i + 120).map(i -> losses[i]).sum();
      assertThat(1 - lost / 65_536.0).isCloseTo(shareOf(ORDERS.get(order)), within(0.025));
    }
  }

  @Test
  void theBestOrderSurvivesAsOftenAsPromisedAndPoorOnesDoNot() {
    Order best = Collections.max(ORDERS, Comparator.comparingDouble(ScreeningTest::shareOf));
    int ruledOut = 0;
    for (int seed = 0; seed < 100; seed++) {
      Screening screening = new Screening(MATCH, shareOf(best), 0.2);
      screening.play(new Block(seed, "screen", 0, 120));
      List<Order> survivors = Screening.survivorsIn(screening.tallies().getFirst(), ALL);
      assertThat(survivors).allMatch(order -> shareOf(order) > shareOf(best) - 0.01);
      ruledOut += survivors.contains(best) ? 0 : 1;
    }
    // A risk of a fifth gives at most 20, with a standard deviation of 4.
    assertThat(ruledOut).isBetween(5, 28);
  }
}
