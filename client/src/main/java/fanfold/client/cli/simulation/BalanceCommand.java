package fanfold.client.cli.simulation;

import fanfold.client.cli.game.BalanceOptions;
import fanfold.client.cli.game.BalanceReport;
import fanfold.client.cli.options.Assignments;
import fanfold.client.cli.run.CommandContext;
import fanfold.client.cli.run.SimulatingCommand;
import fanfold.client.report.Report;
import fanfold.client.study.Study;
import fanfold.core.internal.Catalog;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Reports on the balance of any game. */
@Command(
    name = "balance",
    description =
        "Tells whether a seat of your game has an edge, how much skill counts, and which moves are too strong or useless.",
    footer = {
      "",
      "Examples:",
      "  fanfold balance Pig.java",
      "  fanfold balance Pig.java --vary bonus=0,4,8 --games 100k --backend lambda"
    })
public final class BalanceCommand extends SimulatingCommand {
  @Mixin SimulationOptions own;
  @Mixin BalanceOptions options;

  @Override
  protected Catalog catalog() {
    return own.load(resumedFolder());
  }

  @Override
  protected boolean alwaysKeepsFolder() {
    return true;
  }

  @Override
  protected Report play(CommandContext run) {
    Study study = SimulationOptions.varied(own.study(run), options.varied(), run);
    String title = study.simulation().name() + " " + new Assignments(study.parameters()).name();
    return BalanceReport.of(title.strip(), options.measure(study, run))
        .put("simulation", study.simulation().name())
        .put("parameters", study.parameters());
  }
}
