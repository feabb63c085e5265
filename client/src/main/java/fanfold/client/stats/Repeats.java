package fanfold.client.stats;

/**
 * Whether a program gave the same result when some of its trials were played twice.
 *
 * @param trials how many were. It is 0 for any other simulation.
 * @param differed how many of those came to something else the second time
 */
public record Repeats(int trials, int differed) {
  public static final Repeats NONE = new Repeats(0, 0);
}
