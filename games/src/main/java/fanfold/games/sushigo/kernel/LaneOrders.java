package fanfold.games.sushigo.kernel;

import static fanfold.games.sushigo.circuit.Planes.WORDS;

import fanfold.core.Block;
import fanfold.core.Draws;
import fanfold.games.sushigo.circuit.Count;
import fanfold.games.sushigo.circuit.Mask;
import fanfold.games.sushigo.circuit.Planes;
import fanfold.games.sushigo.circuit.Program;
import fanfold.games.sushigo.random.SeatDraws;
import fanfold.games.sushigo.rules.Match;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Plays a different order in each lane. An order is a word with four bits for each kind of card,
 * which hold its rank. Not thread-safe.
 *
 * <p>Dealing costs more than playing, so the deals stay where they are and the orders move on by
 * one word after each game. An order takes one or more neighbouring lanes of a word, and so never
 * meets the same deal twice.
 */
public final class LaneOrders {
  private static final int DIGITS = BlockDealer.DIGITS;

  /**
   * When there are few orders, each gets more lanes until they fill this many blocks. That leaves
   * few lanes empty.
   */
  private static final int BLOCKS_TO_FILL = 6;

  private final BlockDealer dealer;
  private final List<SeatDraws> seatDraws;
  private final Program program;
  private final long[] lost;
  private final long[][] ranks;
  private final long[] coins = new long[WORDS];
  private final long[][] loaded = new long[Long.SIZE][WORDS];
  private final long[][] losses = new long[Byte.SIZE][WORDS];
  private final long[] carry = new long[WORDS];

  public LaneOrders(Match match) {
    int kinds = match.rules().cards().size();
    dealer = BlockDealer.of(match.rules());
    seatDraws = SeatDraws.ofAllSeats(match, false);
    ranks = new long[kinds * DIGITS][WORDS];
    List<Count> rankOfKind =
        IntStream.range(0, kinds)
            .mapToObj(
                kind ->
                    Count.input(
                        Arrays.copyOfRange(ranks, kind * DIGITS, (kind + 1) * DIGITS), kinds - 1))
            .toList();
    Picker.ByOrder player = (offered, _) -> Count.lowest(offered, rankOfKind);
    List<Picker> pickers = new ArrayList<>(List.of(player));
    match.opponentSeats().forEach(seat -> pickers.add(Picker.opponent(match, seatDraws.get(seat))));
    Count winners = GameCircuit.play(match.rules(), dealer, pickers).winners();
    program = new Program(List.of(winners.is(0).or(Mask.input(coins).andNot(winners.is(1)))));
    lost = program.resultPlanes()[0];
  }

  /**
   * Plays each order, and adds up its losses. A tie is lost at the toss of a coin, so an order's
   * chance of a loss is at most 1 minus its win share.
   *
   * @param games for each order: a power of two, up to a block
   * @param blocks gives fresh draws
   */
  public void play(
      long[] orders, int count, int games, Supplier<Block> blocks, int[] lossesOfOrder) {
    int lanes = Math.max(1, games / WORDS);
    while (lanes < Math.min(games, Long.SIZE)
        && (long) count * lanes < BLOCKS_TO_FILL * Planes.GAMES
        && games / lanes > 8) {
      lanes *= 2;
    }
    for (int first = 0; first < count; first += Planes.GAMES / lanes) {
      int end = Math.min(count, first + Planes.GAMES / lanes);
      deal(blocks.get());
      load(orders, first, end, lanes);
      for (int game = 0; game < games / lanes; game++) {
        playShifted(game);
      }
      addLosses(first, end, lanes, games / lanes, lossesOfOrder);
    }
  }

  private void deal(Block block) {
    dealer.deal(block);
    seatDraws.forEach(each -> each.draw(block));
    Draws tosses = block.draws("coins");
    Arrays.setAll(coins, _ -> tosses.nextLong());
  }

  private void load(long[] orders, int first, int end, int lanes) {
    int shift = Integer.numberOfTrailingZeros(lanes);
    for (int bit = 0; bit < Long.SIZE; bit++) {
      for (int word = 0; word < WORDS; word++) {
        loaded[bit][word] = orders[Math.min(end - 1, first + ((word * Long.SIZE + bit) >> shift))];
      }
    }
    Planes.transpose(loaded, Long.SIZE);
    for (long[] digit : losses) {
      Arrays.fill(digit, 0);
    }
  }

  private void playShifted(int game) {
    for (int plane = 0; plane < ranks.length; plane++) {
      rotate(loaded[plane], game, ranks[plane]);
    }
    program.runShared();
    rotate(lost, WORDS - game, carry);
    for (int digit = 0; 1 << digit <= game + 1; digit++) {
      addCarry(losses[digit], carry);
    }
  }

  private static void rotate(long[] plane, int words, long[] into) {
    System.arraycopy(plane, 0, into, words, WORDS - words);
    System.arraycopy(plane, WORDS - words, into, 0, words);
  }

  private static void addCarry(long[] digit, long[] carry) {
    for (int i = 0; i < WORDS; i++) {
      long before = digit[i];
      digit[i] = before ^ carry[i];
      carry[i] &= before;
    }
  }

  private void addLosses(int first, int end, int lanes, int most, int[] lossesOfOrder) {
    long ofOneOrder = -1L >>> (Long.SIZE - lanes);
    for (int digit = 0; 1 << digit <= most; digit++) {
      for (int order = first, lane = 0; order < end; order++, lane += lanes) {
        lossesOfOrder[order] +=
            Long.bitCount(losses[digit][lane >> 6] >>> lane & ofOneOrder) << digit;
      }
    }
  }
}
