package fanfold.games.sushigo.referee;

import fanfold.core.Block;
import fanfold.core.Draws;
import fanfold.core.Moments;
import fanfold.core.Tally;
import fanfold.core.Trials;
import fanfold.games.sushigo.rules.Card;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The trials of a position. Each deals the hidden cards at random, and plays the round out once for
 * every pick.
 */
public final class PickTrials implements Trials {
  /** The player's lead when the round ends, added up over the rivals. */
  public static final String LEAD = "lead";

  private final List<Card> picks;
  private final boolean paired;
  private final HiddenCards unseen;
  private final Position guess;
  private final Playouts playouts;
  private final Moments[] leads;
  private final Moments[] differences;

  public PickTrials(VisiblePosition visible, List<Card> picks, boolean paired) {
    this.picks = picks;
    this.paired = paired;
    unseen = new HiddenCards(visible);
    guess = new Position(visible.rules());
    playouts = new Playouts(visible.rules());
    leads = new Moments[picks.size()];
    Arrays.fill(leads, Moments.NONE);
    differences = leads.clone();
  }

  @Override
  public void play(Block block) {
    Draws draws = block.draws();
    for (int trial = 0; trial < block.trials(); trial++) {
      unseen.guess(guess, draws);
      long seed = draws.nextLong();
      int[] lead = picks.stream().mapToInt(pick -> playouts.lead(guess, 0, pick, seed)).toArray();
      for (int pick = 0; pick < lead.length; pick++) {
        leads[pick] = leads[pick].plus(Moments.of(lead[pick], 1));
        differences[pick] = differences[pick].plus(Moments.of(lead[pick] - lead[0], 1));
      }
    }
  }

  @Override
  public List<Tally> tallies() {
    return IntStream.range(0, leads.length).mapToObj(this::tally).toList();
  }

  private Tally tally(int pick) {
    Tally tally = Tally.of(leads[pick].count()).withMoments(LEAD, leads[pick]);
    return paired && pick > 0
        ? tally.withMoments(Tally.difference(LEAD), differences[pick])
        : tally;
  }
}
