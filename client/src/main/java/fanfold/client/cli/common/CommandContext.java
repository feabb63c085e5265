package fanfold.client.cli.common;

import fanfold.client.dispatch.Rounds;
import fanfold.client.internal.dispatch.CallRecord;
import fanfold.client.internal.dispatch.Journal;
import fanfold.client.internal.dispatch.RetryPolicy;
import fanfold.client.internal.store.RunFolder;
import fanfold.client.internal.store.RunStore;
import fanfold.client.run.Forecast;
import fanfold.client.run.Session;
import fanfold.client.run.Venue;
import fanfold.core.BadInput;
import fanfold.core.Tally;
import fanfold.core.internal.Batch;
import fanfold.core.internal.Catalog;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a command plays its rounds with. Nothing is made or called until the first of them. */
public final class CommandContext implements Rounds, AutoCloseable {
  /** What the command line asked for. */
  record Plan(long seed, Catalog catalog, Venue venue, OptionalInt batches) {}

  private final Plan plan;
  private final RunStore keeper;
  private final ProgressPrinter status;
  private @Nullable Forecast expected;
  private @Nullable Session session;

  CommandContext(Plan plan, RunStore keeper, Terminal terminal) {
    this.plan = plan;
    this.keeper = keeper;
    status = new ProgressPrinter(terminal, plan.venue() instanceof Venue.Lambda);
  }

  public long seed() {
    return plan.seed();
  }

  public Catalog catalog() {
    return plan.catalog();
  }

  /** A round of one candidate under the run's seed. See {@link Batch#withCandidates} for more. */
  public Batch round(String simulation, Map<String, String> parameters, String phase, long trials) {
    return Batch.of(simulation, parameters, plan.seed(), phase, trials);
  }

  /**
   * An option's value, with the text of the file that it names, if any. Call it before the first
   * round: the run folder keeps the text, so a resumed run needs no file and sees no later edit.
   */
  public TextOrFile textOrFile(String value) {
    return new TextOrFile(value, keeper.text(value));
  }

  /**
   * Has the run folder keep a copy of a file that is no text. Call it before the first round.
   *
   * @throws BadInput if the run began with a file of another fingerprint
   */
  public void keep(String name, Path file, String fingerprint) {
    keeper.copy(name, file, fingerprint);
  }

  /**
   * Takes the run's folder ahead of long work that plays no round, so that the work is not done in
   * vain. Until the first round or the result, the folder stays free for a later run.
   *
   * @throws BadInput if the folder is occupied
   */
  public void reserveFolder() {
    keeper.reserve();
  }

  /** Says how much work is coming, where there is more than one round. */
  public void expect(Forecast forecast) {
    expected = forecast;
    startedSession().ifPresent(started -> started.expect(forecast));
  }

  @Override
  public List<Tally> play(Batch round) {
    return session().play(round);
  }

  /** Says what the run is doing now: in the live line on a terminal, as a plain line in a pipe. */
  public void stage(String doing) {
    status.stage(doing);
  }

  /** Says something in a line that stays, apart from the result. */
  public void note(String line) {
    status.note(line);
  }

  /** Goes through the run's calls, if it keeps a folder. */
  public void forEachCall(Consumer<CallRecord> action) throws IOException {
    keeper.forEachCall(action);
  }

  @Override
  public void close() throws IOException {
    if (session != null) {
      session.close();
    }
    keeper.close();
  }

  Venue venue() {
    return plan.venue();
  }

  ProgressPrinter status() {
    return status;
  }

  Optional<RunFolder> folder() {
    return keeper.folder();
  }

  Optional<Session> startedSession() {
    return Optional.ofNullable(session);
  }

  Session session() {
    if (session == null) {
      Journal journal = keeper.begin(plan.catalog());
      folder().ifPresent(kept -> note("Seed " + seed() + ". The run is kept in " + kept.path()));
      session =
          new Session(
              plan.catalog(), plan.venue(), plan.batches(), journal, status, RetryPolicy.DEFAULT);
      if (expected != null) {
        session.expect(expected);
      }
    }
    return session;
  }
}
