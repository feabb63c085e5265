package fanfold.games.sushigo.exhaustive;

import fanfold.core.BadInput;
import fanfold.core.Block;
import fanfold.core.Moments;
import fanfold.core.Tally;
import fanfold.core.Trials;
import fanfold.games.sushigo.circuit.Planes;
import fanfold.games.sushigo.kernel.Kernel;
import fanfold.games.sushigo.kernel.LaneOrders;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.table.ResultCounter;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Plays every order of a block until a {@link SequentialTest} rules it out. A trial is one order.
 * The short heats play an order in each lane, and the long ones use the usual kernel.
 */
public final class Screening implements Trials {
  public static final int BLOCK_SIZE = 1 << 19;

  /**
   * The row of counts with the orders that entered each heat, and then those that left the last.
   */
  public static final String ENTERED = "entered";

  /**
   * The prefix of a block's row of surviving orders. Each block's row has its own name, so that
   * adding tallies keeps them apart.
   */
  private static final String SURVIVORS = "survivors-";

  private static final int MOST_IN_LONG_HEATS = 20_000;

  private final Match match;
  private final AllOrders all;
  private final SequentialTest test;
  private final LaneOrders lanes;
  private Tally tally = Tally.of(0);

  public Screening(Match match, double bound, double risk) {
    this.match = match;
    all = new AllOrders(match.rules());
    test = new SequentialTest(bound, risk);
    lanes = new LaneOrders(match);
  }

  /** The games that each order plays in each heat. */
  public static List<Integer> heats() {
    return Stream.concat(
            SequentialTest.SHORT_HEATS.stream(),
            SequentialTest.LONG_HEATS.stream().map(blocks -> blocks * Planes.GAMES))
        .toList();
  }

  public static List<Order> survivorsIn(Tally tally, AllOrders all) {
    return tally.counts().entrySet().stream()
        .filter(row -> row.getKey().startsWith(SURVIVORS))
        .flatMap(row -> row.getValue().stream())
        .map(all::unpack)
        .toList();
  }

  @Override
  public void play(Block block) {
    PrimitiveIterator.OfLong numbers = LongStream.iterate(0, number -> number + 1).iterator();
    Supplier<Block> deals =
        () ->
            new Block(
                block.seed(),
                block.phase() + "-" + block.number(),
                numbers.nextLong(),
                Planes.GAMES);
    LongStream.Builder entered = LongStream.builder();
    long[] orders = all.range(block.number() * BLOCK_SIZE, block.trials());
    long[] survivors = playLongHeats(playShortHeats(orders, deals, entered), deals, entered);
    tally =
        tally.plus(
            Tally.of(block.trials())
                .withCounts(ENTERED, entered.add(survivors.length).build().toArray()));
    if (survivors.length > 0) {
      tally = tally.withCounts(SURVIVORS + block.number(), survivors);
    }
  }

  @Override
  public List<Tally> tallies() {
    return List.of(tally);
  }

  private long[] playShortHeats(long[] orders, Supplier<Block> deals, LongConsumer entered) {
    int[] losses = new int[orders.length];
    int count = orders.length;
    for (int heat = 0; heat < SequentialTest.SHORT_HEATS.size(); heat++) {
      entered.accept(count);
      lanes.play(orders, count, SequentialTest.SHORT_HEATS.get(heat), deals, losses);
      int most = test.mostLosses(heat);
      int kept = 0;
      for (int i = 0; i < count; i++) {
        orders[kept] = orders[i];
        losses[kept] = losses[i];
        kept += losses[kept] <= most ? 1 : 0;
      }
      count = kept;
    }
    if (count > MOST_IN_LONG_HEATS) {
      throw new BadInput(
          "too many orders are nearly as good as the best one, so racing them all would take far too long");
    }
    return Arrays.copyOf(orders, count);
  }

  private long[] playLongHeats(long[] orders, Supplier<Block> deals, LongConsumer entered) {
    Map<Long, Moments> shares = new LinkedHashMap<>();
    Arrays.stream(orders).forEach(order -> shares.put(order, Moments.NONE));
    for (int blocks : SequentialTest.LONG_HEATS) {
      entered.accept(shares.size());
      if (!shares.isEmpty()) {
        Kernel kernel =
            new Kernel(match, shares.keySet().stream().map(all::unpack).toList(), false);
        Stream.generate(deals).limit(blocks).forEach(kernel::play);
        Iterator<Tally> played = kernel.tallies().iterator();
        shares.replaceAll(
            (_, before) -> before.plus(played.next().momentsOf(ResultCounter.WIN_SHARE)));
        shares.values().removeIf(each -> !test.survives(each));
      }
    }
    return shares.keySet().stream().mapToLong(order -> order).toArray();
  }
}
