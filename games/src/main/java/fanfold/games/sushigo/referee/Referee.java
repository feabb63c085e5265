package fanfold.games.sushigo.referee;

import fanfold.core.Block;
import fanfold.core.Tally;
import fanfold.core.Trials;
import fanfold.games.sushigo.rules.Ledger;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import java.util.Arrays;
import java.util.List;

/** Plays blocks for some orders, one game at a time, and enters the results in their ledgers. */
public final class Referee implements Trials {
  private final Match match;
  private final List<Order> orders;
  private final Ledger[] ledgers;

  public Referee(Match match, List<Order> orders, boolean paired) {
    this.match = match;
    this.orders = orders;
    ledgers = Ledger.array(orders.size(), match.rules().players(), paired);
  }

  @Override
  public void play(Block block) {
    Dealer dealer = new Dealer(match, block);
    for (int trial = 0; trial < block.trials(); trial++) {
      List<Game> games = orders.stream().map(dealer.next()::play).toList();
      for (int order = 0; order < ledgers.length; order++) {
        long score = games.get(order).seats().getFirst().total();
        ledgers[order].enterOutcome(games.get(order).winners(), games.getFirst().winners(), 1);
        ledgers[order].enterScores(score, score * score);
      }
    }
  }

  @Override
  public List<Tally> tallies() {
    return Arrays.stream(ledgers).map(Ledger::tally).toList();
  }
}
