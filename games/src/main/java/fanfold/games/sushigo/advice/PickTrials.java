package fanfold.games.sushigo.advice;

import fanfold.core.Block;
import fanfold.core.Draws;
import fanfold.core.Tally;
import fanfold.core.Trials;
import fanfold.games.sushigo.engine.Move;
import fanfold.games.sushigo.engine.Player;
import fanfold.games.sushigo.engine.Position;
import fanfold.games.sushigo.learning.PolicyPlayer;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.NameIndex;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Strategy;
import fanfold.games.sushigo.search.EndgamePlayer;
import fanfold.games.sushigo.search.Playouts;
import fanfold.games.sushigo.search.SolvedMove;
import fanfold.games.sushigo.table.ResultCounter;
import fanfold.games.sushigo.table.Scorer;
import java.util.Arrays;
import java.util.List;

/**
 * The trials of a position. Each deals the unseen cards at random, and plays the game to its end
 * once for every move. All later choices are drawn from the {@code regular} policy, except that an
 * ending that can be solved is played by its solution.
 *
 * <p>Its tallies are those of a {@link ResultCounter}, whose score is the player's lead in this
 * round, added up over the rivals, with the desserts scored as they stand.
 */
public final class PickTrials implements Trials {
  private final List<Move> moves;
  private final OmissionFiller omissions;
  private final Position known;
  private final Position guess;
  private final PolicyPlayer policy;
  private final Playouts playouts;
  private final Scorer scorer;
  private final ResultCounter[] counters;

  /** The picks name some of the position's moves. */
  public PickTrials(VisiblePosition visible, String weights, List<String> picks, boolean paired) {
    Rules rules = visible.rules();
    List<Move> solved = visible.solve().stream().map(SolvedMove::move).toList();
    NameIndex<Move> byName =
        new NameIndex<>(
            "pick", solved.isEmpty() ? visible.moves() : solved, move -> List.of(move.toString()));
    moves = picks.stream().map(byName::get).toList();

    known = visible.view().position(rules);
    guess = new Position(rules);
    policy = PolicyPlayer.regular(new Match(rules, List.of(Strategy.Named.REGULAR), weights));
    omissions = new OmissionFiller(visible.omissions(), rules, policy);
    Player self = solved.isEmpty() ? policy : new EndgamePlayer(known, policy);
    Player rival = solved.isEmpty() ? policy : new EndgamePlayer(known, policy);
    playouts = new Playouts(rules, self, _ -> rival);
    scorer = new Scorer(rules.scoring());
    counters = ResultCounter.array(moves.size(), rules.players(), paired);
  }

  @Override
  public void play(Block block) {
    Draws draws = block.draws();
    for (int trial = 0; trial < block.trials(); trial++) {
      guess.copy(known, draws.nextLong());
      policy.drawWith(draws.nextLong());
      omissions.fillIn(guess);
      guess.dealUnseen(0);
      policy.drawWith(draws.nextLong());
      long seed = draws.nextLong();
      int firstOutcome = 0;
      for (int move = 0; move < counters.length; move++) {
        long lead = scorer.lead(playouts.finishRound(guess, 0, moves.get(move), seed).table(0));
        int outcome = playouts.finishGame(policy);
        firstOutcome = move == 0 ? outcome : firstOutcome;
        counters[move].addOutcome(outcome, firstOutcome, 1);
        counters[move].addScores(lead, lead * lead);
      }
    }
  }

  @Override
  public List<Tally> tallies() {
    return Arrays.stream(counters).map(ResultCounter::tally).toList();
  }
}
