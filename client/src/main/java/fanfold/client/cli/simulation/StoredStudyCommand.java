package fanfold.client.cli.simulation;

import fanfold.client.cli.run.CommandContext;
import fanfold.client.cli.run.SimulatingCommand;
import fanfold.client.report.Report;
import fanfold.client.study.Outcome;
import fanfold.client.study.Study;
import fanfold.core.internal.Catalog;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * The command of a folder that a program made, which reports its study. Only {@code resume} runs
 * it.
 */
@Command(name = StoredStudyCommand.NAME)
public final class StoredStudyCommand extends SimulatingCommand {
  public static final String NAME = "stored-study";

  @Option(names = "--trials")
  @Nullable Long trials;

  private final Study study;

  public StoredStudyCommand(Path folder) {
    study = Study.from(folder);
  }

  @Override
  public Optional<String> lengthOption() {
    return Optional.of("--trials").filter(_ -> study.canExtend());
  }

  @Override
  protected long seed() {
    return study.seed();
  }

  @Override
  protected Catalog catalog() {
    return Catalog.holding(study.simulation());
  }

  @Override
  protected Report play(CommandContext run) {
    Report report = reportOf(run);
    study.remarks().forEach(run::remark);
    return report;
  }

  private Report reportOf(CommandContext run) {
    if (trials != null) {
      return RunReport.of(
          study,
          new Outcome(run.adopt(study).run(trials), Optional.empty(), Optional.empty()),
          RunReport.Asked.NOTHING);
    }
    Outcome outcome = run.adopt(study).resume();
    return outcome
        .search()
        .map(found -> SearchReport.of(study, found))
        .orElseGet(() -> RunReport.of(study, outcome, RunReport.Asked.NOTHING));
  }
}
