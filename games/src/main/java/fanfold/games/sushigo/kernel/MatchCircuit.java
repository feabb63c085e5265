package fanfold.games.sushigo.kernel;

import fanfold.core.Block;
import fanfold.games.sushigo.circuit.Count;
import fanfold.games.sushigo.circuit.Mask;
import fanfold.games.sushigo.circuit.Planes;
import fanfold.games.sushigo.circuit.Program;
import fanfold.games.sushigo.random.SeatDraws;
import fanfold.games.sushigo.rules.Entry;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A match, wired up for any order of some entries. Nothing of one block outlasts the next deal, so
 * a thread can use it for batch after batch.
 */
final class MatchCircuit {
  /** All that the wiring depends on. */
  private record Plan(Match match, Set<Entry> entries, boolean ties) {}

  // Wiring runs too seldom for the JIT to speed it up, and costs as much as dozens of blocks.
  private static final ThreadLocal<MatchCircuit> LAST = new ThreadLocal<>();

  private final Plan plan;
  private final Deck deck;
  private final List<SeatDraws> luck;
  private final OrderPicker player;
  private final Program program;
  private final int surplus;
  private final long[] counted = new long[Planes.WORDS];
  private final long[][] outcomes;
  private final long[][] scoreDigits;

  private MatchCircuit(Plan plan) {
    this.plan = plan;
    Match match = plan.match();
    deck = Deck.of(match.rules());
    luck = SeatDraws.ofAllSeats(match, plan.ties());
    player = new OrderPicker(match.rules(), plan.entries(), Picker.inputsOf(luck.getFirst()));
    List<Picker> pickers = new ArrayList<>(List.of(player.by(Mask::firstRanked)));
    match.opponentSeats().forEach(seat -> pickers.add(Picker.opponent(match, luck.get(seat))));

    GameCircuit game = GameCircuit.play(match.rules(), deck, pickers);
    Mask inBlock = Mask.input(counted);
    List<Mask> outcomeMasks =
        IntStream.rangeClosed(0, pickers.size())
            .mapToObj(winners -> game.winners().is(winners).and(inBlock))
            .toList();
    Count score = game.totals().getFirst().where(inBlock);
    program = new Program(Stream.concat(outcomeMasks.stream(), score.digits().stream()).toList());
    surplus = game.surplus();
    outcomes = outcomeMasks.stream().map(program::plane).toArray(long[][]::new);
    scoreDigits = score.digits().stream().map(program::plane).toArray(long[][]::new);
  }

  /** This thread's machine for these orders. */
  static MatchCircuit of(Match match, List<Order> orders) {
    Plan plan = new Plan(match, OrderPicker.entriesIn(orders), Order.anyHasTies(orders));
    MatchCircuit machine = LAST.get();
    if (machine == null || !machine.plan.equals(plan)) {
      machine = new MatchCircuit(plan);
      LAST.set(machine);
    }
    return machine;
  }

  /** One of its orders, as {@link #play} takes it. */
  int[][] tiersOf(Order order) {
    return player.tiersOf(order);
  }

  void deal(Block block) {
    Planes.setFirst(block.trials(), counted);
    deck.deal(block);
    luck.forEach(each -> each.draw(block));
    program.runShared();
  }

  /** Plays the games that were dealt last, and overwrites the outcomes and the score. */
  void play(int[][] tiers) {
    program.runFor(tiers);
  }

  /** A plane for each outcome of a ledger, with no game past the block's end in any. */
  long[][] outcomes() {
    return outcomes;
  }

  /** The player's total with the {@link #surplus} on top, and 0 past the block's end. */
  long[][] scoreDigits() {
    return scoreDigits;
  }

  int surplus() {
    return surplus;
  }
}
