package fanfold.core.internal;

import fanfold.core.Block;
import fanfold.core.Trials;

/** Trials that each have a stream of their own, so that a block can be played in parts. */
public interface SeparateTrials extends Trials {
  /**
   * Plays the block from this trial on, counted from 0. Each call but the first goes on where the
   * last one ended.
   */
  void play(Block block, int from);

  @Override
  default void play(Block block) {
    play(block, 0);
  }
}
