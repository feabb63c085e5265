package fanfold.games.sushigo.kernel;

import fanfold.core.Block;
import fanfold.core.Tally;
import fanfold.core.Trials;
import fanfold.games.sushigo.circuit.Census;
import fanfold.games.sushigo.circuit.Count;
import fanfold.games.sushigo.circuit.Mask;
import fanfold.games.sushigo.circuit.Planes;
import fanfold.games.sushigo.circuit.Program;
import fanfold.games.sushigo.luck.Luck;
import fanfold.games.sushigo.rules.Ledger;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Deals a block once, plays it for each order, and enters the results in their ledgers. The match
 * must {@linkplain Match#suitsKernel suit it}.
 */
public final class Kernel implements Trials {
  private final Deck deck;
  private final List<Luck> luck;
  private final int[][][] rankings;
  private final Ledger[] ledgers;
  private final Program program;
  private final Census census = new Census();
  private final int surplus;
  private final long[] counted = new long[Planes.WORDS];
  private final long[][] outcomes;
  private final long[][] firstOrderOutcomes;
  private final long[][] scoreDigits;

  public Kernel(Match match, List<Order> orders, boolean paired) {
    int players = match.rules().players();
    deck = Deck.of(match.rules());
    luck = Luck.ofAllSeats(match, orders);
    ledgers = Ledger.array(orders.size(), players, paired);

    Preference player = new Preference(match.rules(), orders, Picker.inputsOf(luck.getFirst()));
    rankings = orders.stream().map(player::tiersOf).toArray(int[][][]::new);
    List<Picker> pickers = new ArrayList<>(List.of(player.by(Mask::firstRanked)));
    match.opponentSeats().forEach(seat -> pickers.add(Picker.opponent(match, luck.get(seat))));
    Game game = Game.play(match.rules(), deck, pickers);
    Mask inBlock = Mask.input(counted);
    List<Mask> outcomeMasks =
        IntStream.rangeClosed(0, players).mapToObj(n -> game.winners().is(n).and(inBlock)).toList();
    Count score = game.totals().getFirst().where(inBlock);

    program = new Program(Stream.concat(outcomeMasks.stream(), score.digits().stream()).toList());
    surplus = game.surplus();
    outcomes = outcomeMasks.stream().map(program::plane).toArray(long[][]::new);
    firstOrderOutcomes = new long[outcomes.length][Planes.WORDS];
    scoreDigits = score.digits().stream().map(program::plane).toArray(long[][]::new);
  }

  @Override
  public void play(Block block) {
    Planes.setFirst(block.trials(), counted);
    deck.deal(block);
    luck.forEach(each -> each.draw(block));
    program.runShared();
    for (int order = 0; order < rankings.length; order++) {
      program.runFor(rankings[order]);
      if (order == 0) {
        Arrays.setAll(firstOrderOutcomes, outcome -> outcomes[outcome].clone());
      }
      enterOutcomes(ledgers[order]);
      enterScores(ledgers[order], block.trials());
    }
  }

  @Override
  public List<Tally> tallies() {
    return Arrays.stream(ledgers).map(Ledger::tally).toList();
  }

  /** The player's total in one game of the block and order that were played last. */
  int scoreIn(int game) {
    return Planes.valueOf(game, scoreDigits) - surplus;
  }

  /** Likewise, how many seats shared first place with the player. */
  int winnersIn(int game) {
    return Integer.numberOfTrailingZeros(Planes.valueOf(game, outcomes));
  }

  private void enterOutcomes(Ledger ledger) {
    for (int own = 0; own < outcomes.length; own++) {
      if (ledger.isPaired()) {
        for (int first = 0; first < outcomes.length; first++) {
          ledger.enterOutcome(own, first, census.count(outcomes[own], firstOrderOutcomes[first]));
        }
      } else {
        ledger.enterOutcome(own, own, census.count(outcomes[own], counted));
      }
    }
  }

  private void enterScores(Ledger ledger, long games) {
    long sum = census.sum(scoreDigits);
    long squares = census.sumOfSquares(scoreDigits);
    ledger.enterScores(
        sum - surplus * games, squares - 2 * sum * surplus + games * surplus * surplus);
  }
}
