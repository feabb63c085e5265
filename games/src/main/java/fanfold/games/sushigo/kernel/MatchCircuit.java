package fanfold.games.sushigo.kernel;

import fanfold.core.Block;
import fanfold.games.sushigo.circuit.Count;
import fanfold.games.sushigo.circuit.Mask;
import fanfold.games.sushigo.circuit.Planes;
import fanfold.games.sushigo.circuit.Program;
import fanfold.games.sushigo.random.SeatDraws;
import fanfold.games.sushigo.rules.Entry;
import fanfold.games.sushigo.rules.Match;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The compiled circuit of a match. It can play any order made of a given set of entries. Each deal
 * overwrites all its state, so it can be reused for any batch, by one thread at a time.
 */
final class MatchCircuit {
  /** Everything that the wiring depends on. */
  record Key(Match match, List<Entry> entries, boolean ties) {}

  private final Key key;
  private final BlockDealer dealer;
  private final List<SeatDraws> seatDraws;
  private final Program program;
  private final int scoreOffset;
  private final long[] activeLanes = new long[Planes.WORDS];
  private final long[][] outcomes;
  private final long[][] scoreDigits;

  MatchCircuit(Key key) {
    this.key = key;
    Match match = key.match();
    dealer = BlockDealer.of(match.rules());
    seatDraws = SeatDraws.ofAllSeats(match, key.ties());
    OrderPicker player =
        new OrderPicker(match.rules(), key.entries(), Picker.inputsOf(seatDraws.getFirst()));
    List<Picker> pickers = new ArrayList<>(List.of(player.by(Mask::firstRanked)));
    match.opponentSeats().forEach(seat -> pickers.add(Picker.opponent(match, seatDraws.get(seat))));

    GameCircuit game = GameCircuit.play(match.rules(), dealer, pickers);
    Mask inBlock = Mask.input(activeLanes);
    List<Mask> outcomeMasks =
        IntStream.rangeClosed(0, pickers.size())
            .mapToObj(winners -> game.winners().is(winners).and(inBlock))
            .toList();
    Count score = game.totals().getFirst().where(inBlock);
    program = new Program(Stream.concat(outcomeMasks.stream(), score.digits().stream()).toList());
    scoreOffset = game.scoreOffset();
    long[][] results = program.resultPlanes();
    outcomes = Arrays.copyOf(results, outcomeMasks.size());
    scoreDigits = Arrays.copyOfRange(results, outcomes.length, results.length);
  }

  Key key() {
    return key;
  }

  void deal(Block block) {
    Planes.setFirst(block.trials(), activeLanes);
    dealer.deal(block);
    seatDraws.forEach(each -> each.draw(block));
    program.runShared();
  }

  /** Plays the games that were dealt last, and overwrites the outcomes and the score. */
  void play(int[][] tiers) {
    program.runFor(tiers);
  }

  /** A plane for each outcome, from 0 winners up. Lanes past the block's end are clear in all. */
  long[][] outcomes() {
    return outcomes;
  }

  /** The player's score plus {@link #scoreOffset}. It is 0 in lanes past the block's end. */
  long[][] scoreDigits() {
    return scoreDigits;
  }

  int scoreOffset() {
    return scoreOffset;
  }
}
