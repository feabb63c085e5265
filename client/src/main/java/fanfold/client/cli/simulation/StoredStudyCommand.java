package fanfold.client.cli.simulation;

import fanfold.client.cli.common.CommandContext;
import fanfold.client.cli.common.SimulatingCommand;
import fanfold.client.report.Report;
import fanfold.client.study.Outcome;
import fanfold.client.study.Study;
import fanfold.core.internal.Catalog;
import java.nio.file.Path;
import picocli.CommandLine.Command;

/** Finishes the study in a folder that a program made. Only {@code resume} runs this command. */
@Command(name = StoredStudyCommand.NAME)
public final class StoredStudyCommand extends SimulatingCommand {
  public static final String NAME = "stored-study";

  private final Study study;

  public StoredStudyCommand(Path folder) {
    study = Study.from(folder);
  }

  @Override
  protected long seed() {
    return study.seed();
  }

  @Override
  protected Catalog catalog() {
    return study.catalog();
  }

  @Override
  protected Report play(CommandContext run) {
    Outcome outcome = run.adopt(study).resume();
    return outcome
        .search()
        .map(found -> SearchReport.of(study, found))
        .orElseGet(() -> RunReport.of(study, outcome));
  }
}
