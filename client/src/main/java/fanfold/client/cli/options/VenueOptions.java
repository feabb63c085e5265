package fanfold.client.cli.options;

import fanfold.client.run.Venue;
import fanfold.core.Parameter;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say where and how a run plays. None of them changes its result. */
public final class VenueOptions {
  enum BackendName {
    LOCAL,
    LAMBDA;

    @Override
    public String toString() {
      return Parameter.wordFor(this);
    }
  }

  static final class Threads extends Converters.Whole {
    Threads() {
      super(1, 4096);
    }
  }

  static final class Batches extends Converters.Whole {
    Batches() {
      super(1, 1_000_000_000);
    }
  }

  @Option(
      names = "--backend",
      order = HelpOrder.SHARED,
      paramLabel = "local|lambda",
      description = "Where to play.")
  @Nullable BackendName backend;

  @Option(
      names = "--threads",
      order = HelpOrder.SHARED,
      paramLabel = "N",
      converter = Threads.class,
      description = "How many cores to use locally (default: all).")
  int threads = new Venue.Local().threads();

  @Option(
      names = "--batches",
      order = HelpOrder.SHARED,
      paramLabel = "N",
      converter = Batches.class,
      description = "Cut each round of work into N calls (default: sized by measured speed).")
  @Nullable Integer batches;

  @Option(
      names = "--max-cost",
      order = HelpOrder.SHARED,
      paramLabel = "USD",
      defaultValue = "1.00",
      converter = Converters.Dollars.class,
      description = "Stop before the run could cost more (default: ${DEFAULT-VALUE}).")
  double maxCost;

  @Mixin CloudOptions cloud;

  public Venue venue(boolean lambdaByDefault) {
    return switch (Objects.requireNonNullElse(
        backend, lambdaByDefault ? BackendName.LAMBDA : BackendName.LOCAL)) {
      case LOCAL -> new Venue.Local(threads);
      case LAMBDA -> new Venue.Lambda(cloud.cloud(), maxCost);
    };
  }

  public OptionalInt batches() {
    return batches == null ? OptionalInt.empty() : OptionalInt.of(batches);
  }
}
