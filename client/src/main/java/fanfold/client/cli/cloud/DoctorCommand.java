package fanfold.client.cli.cloud;

import fanfold.client.cli.options.CloudOptions;
import fanfold.client.cli.options.OutputOption;
import fanfold.client.cli.terminal.Terminal;
import fanfold.client.diagnostics.CloudCheck;
import fanfold.client.report.CheckReport;
import fanfold.client.report.Report;
import fanfold.client.study.Check;
import fanfold.core.internal.Catalog;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Shows a {@link CloudCheck}, and fails if any of its checks did. */
@Command(
    name = "doctor",
    sortOptions = false,
    abbreviateSynopsis = true,
    description = "Checks that runs on Lambda will work, and says how to mend what will not.",
    footer = {"", "Example:", "  fanfold doctor --region eu-west-1"})
public final class DoctorCommand implements Callable<Integer> {

  @Spec CommandSpec spec;
  @Mixin OutputOption output;

  @Mixin CloudOptions options;

  @Override
  public Integer call() {
    List<Check> checks =
        CloudCheck.of(
            options.cloud(), Catalog.installed().build(), Terminal.of(spec).err()::println);
    Report report =
        CheckReport.of(checks, "Ready for runs on Lambda", "Not ready for runs on Lambda");
    output.show(report);
    return Check.pass(checks) ? 0 : 1;
  }
}
