package fanfold.client.cli.simulation;

import fanfold.client.cli.options.Converters;
import fanfold.client.cli.options.OutputOption;
import fanfold.client.cli.run.ProgressPrinter;
import fanfold.client.cli.terminal.Terminal;
import fanfold.client.report.CheckReport;
import fanfold.client.report.Report;
import fanfold.client.study.Check;
import fanfold.client.study.Study;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Shows what {@link Study#check} finds, and fails if any check did. */
@Command(
    name = "check",
    sortOptions = false,
    abbreviateSynopsis = true,
    description =
        "Checks that a simulation gives one answer for a seed, however it is run, and that a game keeps the rules of its interface.",
    footer = {"", "Example:", "  fanfold check Darts.java"})
public final class CheckCommand implements Callable<Integer> {
  static final class Blocks extends Converters.Whole {
    Blocks() {
      super(2, 100_000);
    }
  }

  @Spec CommandSpec spec;
  @Mixin SimulationOptions own;
  @Mixin ProgramOptions program;

  @Option(
      names = "--blocks",
      paramLabel = "N",
      converter = Blocks.class,
      description =
          "How many blocks of trials each check plays (default: 16, or what takes a second).")
  @Nullable Integer blocks;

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
    ProgressPrinter progress = new ProgressPrinter(Terminal.of(spec), seed, false);
    own.load(Optional.empty(), program, List.of());
    Study study = own.study(seed).reportingTo(progress);
    List<Check> checks;
    try {
      checks = blocks == null ? study.check() : study.check(blocks);
    } finally {
      progress.end();
    }
    String name = study.simulation().name();
    Report report =
        CheckReport.of(checks, name + " passed its checks", name + " is not fit to fan out");
    output.show(report);
    return Check.pass(checks) ? 0 : 1;
  }
}
