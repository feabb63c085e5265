package fanfold.client.cli.options;

import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine.Option;

/** The option behind all of a command's randomness. */
public final class SeedOption {
  // Short enough to type, and plenty for runs to differ.
  private static final long RANDOM_SEEDS = 1_000_000_000_000L;

  @Option(
      names = "--seed",
      order = HelpOrder.SHARED,
      paramLabel = "N",
      converter = Converters.Seed.class,
      description = "The same seed gives the same answer, wherever it is played (default: random).")
  long seed = ThreadLocalRandom.current().nextLong(RANDOM_SEEDS);

  public long value() {
    return seed;
  }
}
