package fanfold.client.cli.simulation;

import fanfold.client.cli.common.CheckReport;
import fanfold.client.cli.common.Converters;
import fanfold.client.cli.common.OutputOption;
import fanfold.client.report.Report;
import fanfold.client.study.Check;
import fanfold.client.study.Study;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Shows what {@link Study#check} finds, and fails if any check did. */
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
  public Integer call() {
    Study study = own.study(own.catalog(Optional.empty()), seed);
    List<Check> checks = study.check(blocks);
    String name = study.simulation().name();
    Report report =
        CheckReport.of(checks, name + " passed its checks", name + " is not fit to fan out");
    output.show(report);
    return Check.pass(checks) ? 0 : 1;
  }
}
