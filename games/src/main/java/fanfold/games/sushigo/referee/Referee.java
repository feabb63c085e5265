package fanfold.games.sushigo.referee;

import fanfold.core.Block;
import fanfold.core.Tally;
import fanfold.core.Trials;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.ResultCounter;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Plays blocks for some orders, one game at a time, and enters the results in their ledgers. */
public final class Referee implements Trials {
  private final Dealer dealer;
  private final GameRunner sitting;
  private final ResultCounter[] ledgers;

  public Referee(Match match, List<Order> orders, boolean paired) {
    dealer = new Dealer(match, orders);
    sitting = new GameRunner(match.rules(), GameListener.NONE);
    ledgers = ResultCounter.array(orders.size(), match.rules().players(), paired);
  }

  /** A block's games in full, from this one on. Each is played when the stream reaches it. */
  public static Stream<Game> games(Match match, Order order, Block block, int first) {
    Dealer dealer = new Dealer(match, List.of(order));
    dealer.startBlock(block);
    for (int skipped = 0; skipped < first; skipped++) {
      dealer.next();
    }
    GameRecorder chronicle = new GameRecorder();
    GameRunner sitting = new GameRunner(match.rules(), chronicle);
    return Stream.generate(
            () -> {
              dealer.next();
              sitting.play(dealer, 0);
              return chronicle.takeGame(sitting);
            })
        .limit(block.trials() - first);
  }

  @Override
  public void play(Block block) {
    dealer.startBlock(block);
    for (int trial = 0; trial < block.trials(); trial++) {
      dealer.next();
      int firstOutcome = 0;
      for (int order = 0; order < ledgers.length; order++) {
        sitting.play(dealer, order);
        int outcome = sitting.winners();
        firstOutcome = order == 0 ? outcome : firstOutcome;
        long score = sitting.total(0);
        ledgers[order].enterOutcome(outcome, firstOutcome, 1);
        ledgers[order].enterScores(score, score * score);
      }
    }
  }

  @Override
  public List<Tally> tallies() {
    return Arrays.stream(ledgers).map(ResultCounter::tally).toList();
  }
}
