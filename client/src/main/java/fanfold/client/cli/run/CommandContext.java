package fanfold.client.cli.run;

import fanfold.client.cli.options.TextOrFile;
import fanfold.client.cli.options.UserFile;
import fanfold.client.internal.session.RunSession;
import fanfold.client.report.Report;
import fanfold.client.study.Study;
import fanfold.core.BadInput;
import fanfold.core.internal.Catalog;
import fanfold.core.internal.DataStore;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** What a command works with: its seed, its session, the user's files and the progress line. */
public final class CommandContext {
  private final long seed;
  private final Catalog catalog;
  private final RunSession session;
  private final ProgressPrinter progress;
  private final Path cache;
  private final Set<String> remarks = new LinkedHashSet<>();
  private final Set<String> dataFiles = new LinkedHashSet<>();

  CommandContext(
      long seed, Catalog catalog, RunSession session, ProgressPrinter progress, Path cache) {
    this.cache = cache;
    this.seed = seed;
    this.catalog = catalog;
    this.session = session;
    this.progress = progress;
  }

  public long seed() {
    return seed;
  }

  /** The run's session. It makes no folder and no call until its first round. */
  public RunSession session() {
    return session;
  }

  /** The user's cache folder. It may not exist yet. */
  public Path cache() {
    return cache;
  }

  /** A study of this simulation, under the run's seed and in its session. */
  public Study study(String simulation) {
    return adopt(Study.of(catalog.named(simulation), seed));
  }

  /** Has a study play in the run's session, and show its progress. */
  public Study adopt(Study study) {
    return study.in(session).reportingTo(progress);
  }

  /**
   * An option's value, with the text of the file that it names, if any. Call it before the first
   * round: the run folder keeps the text, so a resumed run needs no file and sees no later edit.
   */
  public TextOrFile textOrFile(String value) {
    return new TextOrFile(value, session.store().text(value, UserFile::read));
  }

  /** Reads a list that is typed out or in a file. The report says which lines were passed over. */
  public <T> T readList(String value, BiFunction<String, Consumer<String>, T> reader) {
    return textOrFile(value).readList(reader, this::remark);
  }

  /** Has the report say how some input was read. */
  public void remark(String text) {
    remarks.add(text);
  }

  Report withRemarks(Report report) {
    remarks.addAll(DataStore.remarksOn(dataFiles));
    remarks.forEach(report::say);
    return remarks.isEmpty() ? report : report.put("remarks", remarks);
  }

  /** The reference to a data file as the run first read it. The report says what was read. */
  public String data(String path) {
    String reference =
        session
            .store()
            .text("data:" + path, _ -> Optional.of(DataStore.load(Path.of(path))))
            .orElseThrow();
    dataFiles.add(reference);
    return reference;
  }

  /**
   * Takes the run's folder before long work that plays no round, so that the work is not in vain.
   *
   * @throws BadInput if the folder is occupied
   */
  public void reserveFolder() {
    session.store().reserve();
  }

  /** Says what the run is doing now: in the line that shows its progress. */
  public void stage(String doing) {
    progress.stage(doing);
  }

  /** Says something in a line that stays, apart from the result. */
  public void note(String line) {
    progress.note(line);
  }
}
