package fanfold.games.sushigo.advice;

import fanfold.core.Block;
import fanfold.core.Draws;
import fanfold.core.Tally;
import fanfold.core.Trials;
import fanfold.games.sushigo.engine.GameListener;
import fanfold.games.sushigo.engine.GameRunner;
import fanfold.games.sushigo.engine.Move;
import fanfold.games.sushigo.engine.Position;
import fanfold.games.sushigo.learning.PolicyPlayer;
import fanfold.games.sushigo.players.ScriptedPlayer;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.ResultCounter;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Strategy;
import fanfold.games.sushigo.table.RuleScorer;
import fanfold.games.sushigo.table.Scorer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The trials of a position. Each deals the hidden cards at random, and plays the game to its end
 * once for every move. All later choices are drawn from the {@code regular} policy.
 *
 * <p>Its tallies are those of a {@link ResultCounter}, whose score is the player's lead in this
 * round, added up over the rivals, with the desserts scored as they stand.
 */
public final class PickTrials implements Trials {
  private final List<Move> moves;
  private final HiddenCards unseen;
  private final PolicyPlayer policy;
  private final ScriptedPlayer self;
  private final GameRunner runner;
  private final ResultCounter[] counters;
  private int lead;

  public PickTrials(VisiblePosition visible, String weights, List<Move> moves, boolean paired) {
    Rules rules = visible.rules();
    this.moves = moves;
    policy = PolicyPlayer.regular(new Match(rules, List.of(Strategy.Named.REGULAR), weights));
    unseen = new HiddenCards(visible, policy);
    self = new ScriptedPlayer(policy);
    Scorer scorer = new RuleScorer(rules.scoring());
    runner =
        new GameRunner(
            rules,
            new GameListener() {
              @Override
              public void onRoundEnd(Position position) {
                if (position.round() == visible.round() - 1) {
                  lead = scorer.lead(position.table(0));
                }
              }
            });
    IntStream.range(0, rules.players())
        .forEach(seat -> runner.seat(seat, seat == 0 ? self : policy));
    counters = ResultCounter.array(moves.size(), rules.players(), paired);
  }

  @Override
  public void play(Block block) {
    Draws draws = block.draws();
    for (int trial = 0; trial < block.trials(); trial++) {
      long seed = draws.nextLong();
      policy.drawWith(draws.nextLong());
      int firstOutcome = 0;
      for (int move = 0; move < counters.length; move++) {
        unseen.guess(runner.position(), seed);
        self.plan(moves.get(move), runner.position());
        runner.finishGame();
        firstOutcome = move == 0 ? runner.winners() : firstOutcome;
        counters[move].addOutcome(runner.winners(), firstOutcome, 1);
        counters[move].addScores(lead, (long) lead * lead);
      }
    }
  }

  @Override
  public List<Tally> tallies() {
    return Arrays.stream(counters).map(ResultCounter::tally).toList();
  }
}
