package fanfold.games.sushigo.kernel;

import fanfold.core.Block;
import fanfold.games.sushigo.circuit.Count;
import fanfold.games.sushigo.random.Shuffle;
import fanfold.games.sushigo.rules.Rules;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Deals a block's games into the circuit's inputs. */
interface BlockDealer {
  /** A hand has this many planes for each kind of card: the digits of its count. */
  int DIGITS = 4;

  static BlockDealer of(Rules rules) {
    return Shuffle.suits(rules) ? new ShuffleDealer(rules) : new DrawPileDealer(rules);
  }

  /** Deals the block's games. What any games past its end hold means nothing. */
  void deal(Block block);

  /** Where {@link #deal} leaves the hand that is dealt after so many others. */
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
