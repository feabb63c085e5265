package fanfold.client.cli.run;

import fanfold.client.cli.options.CloudOptions;
import fanfold.client.cli.options.HelpOrder;
import fanfold.client.cli.options.OutputOption;
import fanfold.client.cli.options.SeedOption;
import fanfold.client.cli.options.StoredArguments;
import fanfold.client.cli.options.VenueOptions;
import fanfold.client.cli.terminal.Terminal;
import fanfold.client.internal.session.RunSession;
import fanfold.client.internal.store.RunFolder;
import fanfold.client.internal.store.RunStore;
import fanfold.client.report.Report;
import fanfold.client.run.Venue;
import fanfold.client.study.Study;
import fanfold.core.internal.Catalog;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/**
 * A command that plays trials. It inherits the seed, both backends, the cost cap, the run folder,
 * resume and the three forms of output, and only says what to play and what that means.
 *
 * <pre>{@code
 * protected Report play(CommandContext run) {
 *   Result result = run.study("coin").run(tosses).getFirst();
 *   return new Report("Coin").say("Heads: " + Format.percent(result.estimate("heads")));
 * }
 * }</pre>
 */
@Command(sortOptions = false, abbreviateSynopsis = true)
public abstract class SimulatingCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Mixin SeedOption seed;
  @Mixin OutputOption output;

  @Option(
      names = "--out",
      order = HelpOrder.SHARED,
      paramLabel = "DIR",
      description = "Keep the run, with its report, in this new or empty folder.")
  @Nullable Path out;

  @Mixin VenueOptions options;

  private @Nullable Path resumedFolder;

  /**
   * Does the command's work. Check all input before the first round, which makes the run folder.
   * Resuming calls this again, so it must ask for the same rounds given the same tallies.
   */
  protected abstract Report play(CommandContext run) throws IOException;

  /** Whether a local run keeps a folder without being asked to. Runs on Lambda always do. */
  protected boolean alwaysKeepsFolder() {
    return searches();
  }

  /**
   * Whether the command searches. If so, it keeps a folder, which records the version of the
   * search.
   */
  protected boolean searches() {
    return false;
  }

  /** The option that sets the number of trials, if {@code resume} may raise it. */
  public Optional<String> lengthOption() {
    return Optional.empty();
  }

  protected long seed() {
    return seed.value();
  }

  protected boolean runsOnLambdaByDefault() {
    return false;
  }

  /** How many calls to cut each round into, if that is not left to the measured speed. */
  protected OptionalInt batches() {
    return options.batches();
  }

  /** The simulations that the command's rounds may name. */
  protected Catalog catalog() {
    return Catalog.installed();
  }

  /** The run's folder, if the run is being resumed. */
  protected final Optional<Path> resumedFolder() {
    return Optional.ofNullable(resumedFolder);
  }

  protected final Terminal terminal() {
    return Terminal.of(spec);
  }

  @Override
  public final Integer call() throws IOException {
    boolean keeps = out != null || alwaysKeepsFolder() || venue() instanceof Venue.Lambda;
    return execute(
        new RunStore(
            keeps ? this::newFolder : null, arguments(), searches() ? Study.SEARCH_VERSION : 0),
        output.isJson());
  }

  /** Runs the command again, with the store of an earlier run. */
  public final int resume(RunStore store, boolean json) throws IOException {
    resumedFolder = store.reserve().orElseThrow().path();
    store.keepArguments(arguments());
    return execute(store, json);
  }

  private int execute(RunStore store, boolean json) throws IOException {
    Venue venue = venue();
    Catalog catalog = catalog();
    ProgressPrinter progress =
        new ProgressPrinter(terminal(), seed(), venue instanceof Venue.Lambda);
    try (RunSession session = new RunSession(catalog, venue, batches(), store, progress)) {
      CommandContext run =
          new CommandContext(seed(), catalog, session, progress, terminal().cache());
      return new RunFinalizer(session, seed(), progress, terminal(), json)
          .after(() -> run.withRemarks(play(run)));
    }
  }

  private List<String> arguments() {
    List<String> settled = new ArrayList<>(List.of("--seed=" + seed()));
    if (venue() instanceof Venue.Lambda lambda) {
      lambda
          .cloud()
          .endpoint()
          .ifPresent(at -> settled.add(CloudOptions.REMEMBERED_ENDPOINT + "=" + at));
    }
    return StoredArguments.overlay(StoredArguments.of(spec), settled);
  }

  private Venue venue() {
    return options.venue(runsOnLambdaByDefault());
  }

  private RunFolder newFolder() throws IOException {
    return out != null
        ? RunFolder.create(out)
        : RunFolder.createIn(terminal().runs(), String.join("-", StoredArguments.wordsOf(spec)));
  }
}
