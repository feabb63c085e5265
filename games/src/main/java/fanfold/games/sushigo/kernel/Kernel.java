package fanfold.games.sushigo.kernel;

import static java.util.Objects.requireNonNull;

import fanfold.core.Block;
import fanfold.core.Tally;
import fanfold.core.Trials;
import fanfold.games.sushigo.circuit.PlaneCounter;
import fanfold.games.sushigo.circuit.Planes;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.table.ResultCounter;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plays 8,192 games at once by bit-slicing, with the same results as the referee.
 *
 * <p>Each game has a <em>lane</em>: one bit position in an array of longs, called a <em>plane</em>.
 * A yes-or-no fact, such as "the hand holds a squid", takes one plane. A small number, such as a
 * score, takes a plane for each binary digit. A <em>gate</em> applies a bitwise operation to whole
 * planes, and so does one step in all games. Games cannot branch separately, so an "if" computes
 * both sides and selects one in each lane.
 *
 * <p>{@link MatchCircuit} builds the gates for a whole game once. For each block, this class deals
 * the cards into the input planes, runs the gates for each order, and counts the bits of the output
 * planes.
 *
 * <p>The match must {@linkplain Match#suitsKernel suit the kernel}. An instance is not thread-safe.
 * It borrows a circuit from the {@link CircuitPool} for each block, and so needs no closing.
 */
public final class Kernel implements Trials {
  private final MatchCircuit.Key key;
  private final int[][][] rankings;
  private final ResultCounter[] counters;
  private final PlaneCounter planeCounter = new PlaneCounter();
  private final long[][] firstOrderOutcomes;
  private @Nullable MatchCircuit lastCircuit;

  public Kernel(Match match, List<Order> orders, boolean paired) {
    int players = match.rules().players();
    EntryIndex index = new EntryIndex(match.rules(), orders);
    key = new MatchCircuit.Key(match, index.entries(), Order.anyHasTies(orders));
    rankings = orders.stream().map(index::tiersOf).toArray(int[][][]::new);
    counters = ResultCounter.array(orders.size(), players, paired);
    firstOrderOutcomes = new long[players + 1][Planes.WORDS];
  }

  @Override
  public void play(Block block) {
    MatchCircuit circuit = CircuitPool.SHARED.acquire(key, lastCircuit);
    try {
      lastCircuit = circuit;
      circuit.deal(block);
      for (int order = 0; order < rankings.length; order++) {
        circuit.play(rankings[order]);
        if (order == 0) {
          keepFirstOrderOutcomes(circuit.outcomes());
        }
        addOutcomes(counters[order], circuit.outcomes());
        addScores(counters[order], circuit, block.trials());
      }
    } finally {
      CircuitPool.SHARED.release(circuit);
    }
  }

  @Override
  public List<Tally> tallies() {
    return Arrays.stream(counters).map(ResultCounter::tally).toList();
  }

  /**
   * The player's score in one game of the last block, with the last order. It is for tests, and
   * only valid until another kernel plays the same match.
   */
  int scoreIn(int game) {
    MatchCircuit circuit = requireNonNull(lastCircuit);
    return Planes.valueOf(game, circuit.scoreDigits()) - circuit.scoreOffset();
  }

  /** The {@linkplain ResultCounter outcome} of the game that {@link #scoreIn} scores. */
  int winnersIn(int game) {
    return Integer.numberOfTrailingZeros(
        Planes.valueOf(game, requireNonNull(lastCircuit).outcomes()));
  }

  private void keepFirstOrderOutcomes(long[][] outcomes) {
    for (int outcome = 0; outcome < outcomes.length; outcome++) {
      System.arraycopy(outcomes[outcome], 0, firstOrderOutcomes[outcome], 0, Planes.WORDS);
    }
  }

  private void addOutcomes(ResultCounter counter, long[][] outcomes) {
    for (int own = 0; own < outcomes.length; own++) {
      if (counter.isPaired()) {
        for (int first = 0; first < outcomes.length; first++) {
          counter.addOutcome(
              own, first, planeCounter.count(outcomes[own], firstOrderOutcomes[first]));
        }
      } else {
        counter.addOutcome(own, own, planeCounter.count(outcomes[own], outcomes[own]));
      }
    }
  }

  private void addScores(ResultCounter counter, MatchCircuit circuit, long games) {
    long scoreOffset = circuit.scoreOffset();
    long sum = planeCounter.sum(circuit.scoreDigits());
    long squares = planeCounter.sumOfSquares(circuit.scoreDigits());
    counter.addScores(
        sum - scoreOffset * games,
        squares - 2 * sum * scoreOffset + games * scoreOffset * scoreOffset);
  }
}
