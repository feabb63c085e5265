package fanfold.client.cli.simulation;

import fanfold.client.cli.common.Converters;
import fanfold.client.cli.common.OutputOption;
import fanfold.client.report.Report;
import fanfold.client.study.Check;
import fanfold.client.study.DeterminismCheck;
import fanfold.core.Simulation;
import fanfold.core.internal.Batch;
import fanfold.core.internal.Catalog;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Shows an {@link DeterminismCheck}, and fails if any of its checks did. */
@Command(
    name = "check",
    sortOptions = false,
    abbreviateSynopsis = true,
    description = "Checks that a simulation gives one answer for a seed, however it is run.",
    footer = {"", "Example:", "  fanfold check queue --jar queue.jar"})
public final class CheckCommand implements Callable<Integer> {
  static final class Blocks extends Converters.Whole {
    Blocks() {
      super(2, 100_000);
    }
  }

  @Mixin SimulationOptions own;

  @Option(
      names = "--blocks",
      paramLabel = "N",
      defaultValue = "16",
      converter = Blocks.class,
      description = "How many blocks of trials each check plays (default: ${DEFAULT-VALUE}).")
  int blocks;

  @Option(
      names = "--seed",
      paramLabel = "N",
      defaultValue = "1",
      converter = Converters.Seed.class,
      description = "The seed to play with (default: ${DEFAULT-VALUE}).")
  long seed;

  @Mixin OutputOption output;

  @Override
  public Integer call() throws IOException {
    Catalog catalog = own.catalog(Optional.empty());
    Simulation simulation = own.simulation(catalog);
    String name = simulation.name();
    Map<String, String> parameters = own.parameters(simulation);
    Batch one =
        Batch.of(name, parameters.isEmpty() ? simulation.example() : parameters, seed, "check", 1);
    List<Check> checks = new DeterminismCheck(catalog, one, blocks).checks(own.jar());
    Report report =
        Check.report(checks, name + " passed its checks", name + " is not fit to fan out");
    output.show(report);
    return Check.pass(checks) ? 0 : 1;
  }
}
