package fanfold.core;

import java.util.List;
import java.util.function.Function;

/**
 * Plays the blocks of one batch and accumulates their results. {@link Simulation#prepare} creates
 * it. A block's results must not depend on earlier blocks.
 *
 * <pre>{@code
 * final class Tosses implements Trials {
 *   private long tosses, heads;
 *   public void play(Block block) {
 *     Draws draws = block.draws();
 *     for (int i = 0; i < block.trials(); i++) { heads += draws.below(2); }
 *     tosses += block.trials();
 *   }
 *   public List<Tally> tallies() { return List.of(Tally.of(tosses).withCounts("heads", heads)); }
 * }
 * }</pre>
 *
 * <p>Only one thread uses an instance, so it need not be thread-safe.
 */
public interface Trials {
  /** Plays the block for every candidate. */
  void play(Block block);

  /** Returns the results of all blocks so far: one tally for each candidate, in order. */
  List<Tally> tallies();

  /**
   * Prepares and plays each candidate independently, on the same blocks. It records no paired
   * differences.
   */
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
