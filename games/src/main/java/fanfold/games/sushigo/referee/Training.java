package fanfold.games.sushigo.referee;

import fanfold.core.Block;
import fanfold.core.Draws;
import fanfold.core.Tally;
import fanfold.core.Trials;
import fanfold.games.sushigo.engine.GameListener;
import fanfold.games.sushigo.engine.GameRunner;
import fanfold.games.sushigo.engine.Position;
import fanfold.games.sushigo.learning.Gradient;
import fanfold.games.sushigo.learning.PolicyPlayer;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Strategy;
import java.util.List;
import java.util.stream.Stream;

/**
 * Plays games in which all seats draw their cards from the policy of {@code regular}, and tallies
 * its gradient. A choice is rewarded with the seat's lead over its rivals in that round and in the
 * desserts.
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

  public Training(Rules rules, int[] weights) {
    learners =
        Stream.generate(() -> new PolicyPlayer(rules, weights)).limit(rules.players()).toList();
    // The opponents that a match names are all replaced. Greedy ones keep the dealer from preparing
    // for the kernel.
    dealer =
        new Dealer(
            new Match(rules, List.of(Strategy.Named.GREEDY)), List.of(Strategy.Named.RANDOM));
    sums = new long[weights.length];
    gradients = new Gradient[learners.size()];
    notesByRound = new int[learners.size()][rules.rounds() + 1];
    leadsByRound = new int[learners.size()][rules.rounds() + 1];
    for (int seat = 0; seat < gradients.length; seat++) {
      gradients[seat] = new Gradient(sums);
      learners.get(seat).learnInto(gradients[seat]);
      dealer.seat(seat, learners.get(seat));
    }
    runner =
        new GameRunner(
            rules,
            new GameListener() {
              @Override
              public void onRoundEnd(Position position) {
                endRound(position);
              }
            });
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
    int lead = 0;
    for (int rival = 0; rival < position.players(); rival++) {
      lead += position.score(seat) - position.score(rival);
    }
    return lead;
  }
}
