package fanfold.games.sushigo.kernel;

import fanfold.core.Block;
import fanfold.core.Tally;
import fanfold.core.Trials;
import fanfold.games.sushigo.circuit.PlaneCounter;
import fanfold.games.sushigo.circuit.Planes;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.ResultCounter;
import java.util.Arrays;
import java.util.List;

/**
 * Deals a block once, plays it for each order, and enters the results in their ledgers. The match
 * must {@linkplain Match#suitsKernel suit it}. For the thread that made it.
 */
public final class Kernel implements Trials {
  private final MatchCircuit machine;
  private final int[][][] rankings;
  private final ResultCounter[] ledgers;
  private final PlaneCounter census = new PlaneCounter();
  private final long[][] outcomes;
  private final long[][] firstOrderOutcomes;

  public Kernel(Match match, List<Order> orders, boolean paired) {
    machine = MatchCircuit.of(match, orders);
    rankings = orders.stream().map(machine::tiersOf).toArray(int[][][]::new);
    ledgers = ResultCounter.array(orders.size(), match.rules().players(), paired);
    outcomes = machine.outcomes();
    firstOrderOutcomes = new long[outcomes.length][Planes.WORDS];
  }

  @Override
  public void play(Block block) {
    machine.deal(block);
    for (int order = 0; order < rankings.length; order++) {
      machine.play(rankings[order]);
      if (order == 0) {
        keepFirstOrderOutcomes();
      }
      enterOutcomes(ledgers[order]);
      enterScores(ledgers[order], block.trials());
    }
  }

  @Override
  public List<Tally> tallies() {
    return Arrays.stream(ledgers).map(ResultCounter::tally).toList();
  }

  /** The player's total in one game of the block and order that were played last. */
  int scoreIn(int game) {
    return Planes.valueOf(game, machine.scoreDigits()) - machine.surplus();
  }

  /** Likewise, how many seats shared first place with the player. */
  int winnersIn(int game) {
    return Integer.numberOfTrailingZeros(Planes.valueOf(game, outcomes));
  }

  private void keepFirstOrderOutcomes() {
    for (int outcome = 0; outcome < outcomes.length; outcome++) {
      System.arraycopy(outcomes[outcome], 0, firstOrderOutcomes[outcome], 0, Planes.WORDS);
    }
  }

  private void enterOutcomes(ResultCounter ledger) {
    for (int own = 0; own < outcomes.length; own++) {
      if (ledger.isPaired()) {
        for (int first = 0; first < outcomes.length; first++) {
          ledger.enterOutcome(own, first, census.count(outcomes[own], firstOrderOutcomes[first]));
        }
      } else {
        ledger.enterOutcome(own, own, census.count(outcomes[own], outcomes[own]));
      }
    }
  }

  private void enterScores(ResultCounter ledger, long games) {
    long surplus = machine.surplus();
    long sum = census.sum(machine.scoreDigits());
    long squares = census.sumOfSquares(machine.scoreDigits());
    ledger.enterScores(
        sum - surplus * games, squares - 2 * sum * surplus + games * surplus * surplus);
  }
}
