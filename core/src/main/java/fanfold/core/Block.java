package fanfold.core;

/**
 * A run of consecutive trials with random draws of its own.
 *
 * @param phase names the part of a run, so that its parts never see the same draws
 * @param trials the simulation's block size, or less in a run's last block
 */
public record Block(long seed, String phase, long number, int trials) {
  /** The block's draws from their start. Each call gives the same ones again. */
  public Draws draws() {
    return draws("");
  }

  /**
   * An independent stream for one purpose. Keeping the deals apart from the players' choices, say,
   * lets candidates that choose differently still see the same deals.
   */
  public Draws draws(String purpose) {
    return Draws.named(seed + "/" + phase + "/" + number + "/" + purpose);
  }
}
