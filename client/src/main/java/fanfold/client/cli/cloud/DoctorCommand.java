package fanfold.client.cli.cloud;

import fanfold.client.cli.Check;
import fanfold.client.cli.CloudOptions;
import fanfold.client.cli.Main;
import fanfold.client.report.Report;
import fanfold.core.Build;
import fanfold.core.Catalog;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Shows a {@link Checkup}, and fails if any of its checks did. */
@Command(
    name = "doctor",
    sortOptions = false,
    abbreviateSynopsis = true,
    description = "Checks that runs on Lambda will work, and says how to mend what will not.",
    footer = {"", "Example:", "  fanfold doctor --region eu-west-1"})
public final class DoctorCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Option(names = "--json", description = "Print the result as one JSON object.")
  boolean json;

  @Mixin CloudOptions options;

  @Override
  public Integer call() {
    List<Check> checks = Checkup.of(options.cloud(), Build.fingerprint(Catalog.installed()));
    Report report =
        Check.report(checks, "Ready for runs on Lambda", "Not ready for runs on Lambda");
    Main.terminalOf(spec).show(report, json);
    return Check.pass(checks) ? 0 : 1;
  }
}
