package fanfold.games.sushigo.referee;

import fanfold.core.Block;
import fanfold.core.Draws;
import fanfold.core.Tally;
import fanfold.core.Trials;
import fanfold.games.sushigo.engine.GameListener;
import fanfold.games.sushigo.engine.GameRunner;
import fanfold.games.sushigo.engine.Position;
import fanfold.games.sushigo.learning.EntryFeatures;
import fanfold.games.sushigo.learning.Gradient;
import fanfold.games.sushigo.learning.PolicyPlayer;
import fanfold.games.sushigo.learning.TableFeatures;
import fanfold.games.sushigo.rules.Entry;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Strategy;
import fanfold.games.sushigo.table.Scorer;
import fanfold.games.sushigo.table.Table;
import java.util.List;
import java.util.stream.Stream;

/**
 * Plays games in which some seats draw their cards from a policy, and tallies its gradient. A
 * choice is rewarded with the seat's lead over its rivals in that round and in the desserts.
 */
public final class Training implements Trials {
  /** The row of counts with the gradient, one for each weight. */
  public static final String GRADIENT = "gradient";

  private final Dealer dealer;
  private final GameRunner runner;
  private final List<PolicyPlayer> learners;
  private final Gradient[] gradients;
  private final long[] sums;
  private final int[][] notesByRound;
  private final int[][] leadsByRound;
  private long games;

  private Training(Match match, List<PolicyPlayer> learners, int weights) {
    this.learners = learners;
    dealer = new Dealer(match, List.of(Strategy.Named.RANDOM));
    sums = new long[weights];
    gradients = new Gradient[learners.size()];
    notesByRound = new int[learners.size()][match.rules().rounds() + 1];
    leadsByRound = new int[learners.size()][match.rules().rounds() + 1];
    for (int seat = 0; seat < gradients.length; seat++) {
      gradients[seat] = new Gradient(sums);
      learners.get(seat).learnInto(gradients[seat]);
      dealer.seat(seat, learners.get(seat));
    }
    runner =
        new GameRunner(
            match.rules(),
            new GameListener() {
              @Override
              public void onRoundEnd(Position position) {
                endRound(position);
              }
            });
  }

  /** Every seat learns the weights of {@code regular}. */
  public static Training selfPlay(Rules rules, int[] weights) {
    // The opponents that a match names are all replaced. Greedy ones keep the dealer from preparing
    // for the kernel.
    return new Training(
        new Match(rules, List.of(Strategy.Named.GREEDY)),
        Stream.generate(() -> new PolicyPlayer(new TableFeatures(rules), weights))
            .limit(rules.players())
            .toList(),
        weights.length);
  }

  /** Seat 0 learns a weight for each entry of an order, against the match's opponents. */
  public static Training ofOrder(Match match, List<Entry> entries, int[] weights) {
    return new Training(
        match,
        List.of(new PolicyPlayer(new EntryFeatures(match.rules(), entries, weights), weights)),
        weights.length);
  }

  @Override
  public void play(Block block) {
    Draws seeds = block.draws("policy");
    dealer.startBlock(block);
    for (int trial = 0; trial < block.trials(); trial++) {
      long seed = seeds.nextLong();
      learners.forEach(learner -> learner.drawWith(seed));
      dealer.next();
      dealer.play(runner, 0);
      for (int seat = 0; seat < gradients.length; seat++) {
        credit(seat);
      }
    }
    games += block.trials();
  }

  @Override
  public List<Tally> tallies() {
    return List.of(Tally.of(games).withCounts(GRADIENT, sums));
  }

  private void endRound(Position position) {
    for (int seat = 0; seat < gradients.length; seat++) {
      notesByRound[seat][position.round() + 1] = gradients[seat].size();
      leadsByRound[seat][position.round() + 1] = lead(position, seat);
    }
  }

  private void credit(int seat) {
    int[] leads = leadsByRound[seat];
    int inDesserts = lead(runner.position(), seat) - leads[leads.length - 1];
    for (int round = 1; round < leads.length; round++) {
      gradients[seat].credit(
          notesByRound[seat][round - 1],
          notesByRound[seat][round],
          leads[round] - leads[round - 1] + inDesserts);
    }
    gradients[seat].clear();
  }

  private static int lead(Position position, int seat) {
    Scorer soFar = Table::score;
    return soFar.lead(position.table(seat));
  }
}
