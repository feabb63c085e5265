package fanfold.core;

/**
 * A group of consecutive trials with its own random draws. The draws depend only on the seed, the
 * phase and the number.
 *
 * <p>A block is immutable and thread-safe. The streams that it returns are not.
 *
 * @param seed the run's seed
 * @param phase the name of a part of the run. Different phases get independent draws.
 * @param number the block's position in its phase, from 0
 * @param trials the simulation's block size, or less in the last block of a phase
 */
public record Block(long seed, String phase, long number, int trials) {
  /** Returns the block's main stream, from its start. Every call gives the same values. */
  public Draws draws() {
    return draws("");
  }

  /**
   * Returns an independent stream for one purpose, from its start. For example, if deals and
   * players' choices use separate streams, candidates that choose differently still see the same
   * deals.
   */
  public Draws draws(String purpose) {
    return Draws.named(seed + "/" + phase + "/" + number + "/" + purpose);
  }
}
