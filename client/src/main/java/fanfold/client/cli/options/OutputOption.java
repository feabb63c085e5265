package fanfold.client.cli.options;

import fanfold.client.cli.terminal.Terminal;
import fanfold.client.report.Report;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Prints a command's result, as text or as JSON. */
public final class OutputOption {
  @Spec(Spec.Target.MIXEE)
  CommandSpec spec;

  @Option(
      names = "--json",
      order = HelpOrder.SHARED,
      description = "Print the result as one JSON object.")
  boolean json;

  public boolean isJson() {
    return json;
  }

  public void show(Report report) {
    Terminal.of(spec).show(report, json);
  }
}
