package fanfold.games.sushigo.referee;

import fanfold.core.Block;
import fanfold.core.Tally;
import fanfold.core.Trials;
import fanfold.games.sushigo.engine.Game;
import fanfold.games.sushigo.engine.GameListener;
import fanfold.games.sushigo.engine.GameRecorder;
import fanfold.games.sushigo.engine.GameRunner;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Strategy;
import fanfold.games.sushigo.table.ResultCounter;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Plays blocks one game at a time, each game with every candidate in seat 0, and tallies the
 * results.
 */
public final class Referee implements Trials {
  private final Dealer dealer;
  private final GameRunner runner;
  private final ResultCounter[] counters;

  public Referee(Match match, List<? extends Strategy> candidates, boolean paired) {
    dealer = new Dealer(match, candidates);
    runner = new GameRunner(match.rules(), GameListener.NONE);
    counters = ResultCounter.array(candidates.size(), match.rules().players(), paired);
  }

  /** The records of a block's games, starting at game {@code first}. They are played lazily. */
  public static Stream<Game> games(Match match, Strategy player, Block block, int first) {
    Dealer dealer = new Dealer(match, List.of(player));
    dealer.startBlock(block);
    for (int skipped = 0; skipped < first; skipped++) {
      dealer.next();
    }
    GameRecorder recorder = new GameRecorder();
    GameRunner runner = new GameRunner(match.rules(), recorder);
    return Stream.generate(
            () -> {
              dealer.next();
              dealer.play(runner, 0);
              return recorder.takeGame(runner);
            })
        .limit(block.trials() - first);
  }

  @Override
  public void play(Block block) {
    dealer.startBlock(block);
    for (int trial = 0; trial < block.trials(); trial++) {
      dealer.next();
      int firstOutcome = 0;
      for (int order = 0; order < counters.length; order++) {
        dealer.play(runner, order);
        int outcome = runner.winners();
        firstOutcome = order == 0 ? outcome : firstOutcome;
        long score = runner.position().score(0);
        counters[order].addOutcome(outcome, firstOutcome, 1);
        counters[order].addScores(score, score * score);
      }
    }
  }

  @Override
  public List<Tally> tallies() {
    return Arrays.stream(counters).map(ResultCounter::tally).toList();
  }
}
