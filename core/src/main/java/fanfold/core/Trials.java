package fanfold.core;

import java.util.List;
import java.util.function.Function;

/**
 * The trials of one batch, played block by block on one thread. What a block adds to the tallies
 * must not depend on the blocks before it.
 */
public interface Trials {
  /** Plays the block for every candidate. */
  void play(Block block);

  /** What all blocks so far came to: one tally for each candidate, in order. */
  List<Tally> tallies();

  /** For candidates that share nothing but their random draws: each is set up and played alone. */
  static Trials separately(List<Settings> candidates, Function<Settings, Trials> prepareOne) {
    List<Trials> each = candidates.stream().map(prepareOne).toList();
    return new Trials() {
      @Override
      public void play(Block block) {
        each.forEach(trials -> trials.play(block));
      }

      @Override
      public List<Tally> tallies() {
        return each.stream().flatMap(trials -> trials.tallies().stream()).toList();
      }
    };
  }
}
