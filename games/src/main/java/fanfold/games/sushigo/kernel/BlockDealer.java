package fanfold.games.sushigo.kernel;

import fanfold.core.Block;
import fanfold.games.sushigo.circuit.Count;
import fanfold.games.sushigo.random.Shuffle;
import fanfold.games.sushigo.rules.Rules;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Deals the hands of a block's games into the circuit's input planes. */
interface BlockDealer {
  /** The number of planes for each kind of card in a hand: the binary digits of its count. */
  int DIGITS = 4;

  static BlockDealer of(Rules rules) {
    return Shuffle.suits(rules) ? new ShuffleDealer(rules) : new DrawPileDealer(rules);
  }

  /** Deals the block's games. Lanes past the end of a short block hold arbitrary values. */
  void deal(Block block);

  /** The planes that {@link #deal} fills for a hand. Hands are numbered by round, then by seat. */
  long[][] planes(int hand);

  /** The hand that {@link #deal} gives a seat. */
  default HandCounts hand(Rules rules, int round, int seat) {
    long[][] planes = planes(round * rules.players() + seat);
    List<Count> copies =
        IntStream.range(0, rules.cards().size())
            .mapToObj(
                kind ->
                    Count.input(
                        Arrays.copyOfRange(planes, kind * DIGITS, (kind + 1) * DIGITS),
                        Math.min(rules.copiesOf(rules.cards().get(kind)), rules.handSize())))
            .toList();
    return new HandCounts(copies, rules.handSize());
  }
}
