package fanfold.client.cli.run;

import fanfold.client.cli.options.StoredArguments;
import fanfold.client.cli.terminal.Failures;
import fanfold.client.cli.terminal.Terminal;
import fanfold.client.dispatch.RunStoppedException;
import fanfold.client.internal.session.RunSession;
import fanfold.client.internal.store.RunFolder;
import fanfold.client.internal.store.StoredResult;
import fanfold.client.report.CallTimeline;
import fanfold.client.report.Chart;
import fanfold.client.report.Report;
import fanfold.client.run.Venue;
import fanfold.core.internal.ShellWords;
import java.io.IOException;
import java.util.Locale;
import java.util.Optional;

/** Ends a run, whether it finished or stopped: prints the result, the bill, and how to resume. */
final class RunFinalizer {
  /** A command's work. */
  interface Work {
    Report play() throws IOException;
  }

  private final RunSession session;
  private final long seed;
  private final ProgressPrinter progress;
  private final Terminal terminal;
  private final boolean json;

  RunFinalizer(
      RunSession session, long seed, ProgressPrinter progress, Terminal terminal, boolean json) {
    this.session = session;
    this.seed = seed;
    this.progress = progress;
    this.terminal = terminal;
    this.json = json;
  }

  /** Does the work, and returns the exit status. */
  int after(Work work) throws IOException {
    try (InterruptHandler _ = new InterruptHandler(progress, this::interrupted)) {
      try {
        finished(work.play());
        return 0;
      } catch (RunStoppedException stop) {
        return stopped(stop);
      } finally {
        progress.end();
        session.close();
      }
    }
  }

  private void finished(Report report) throws IOException {
    session.start();
    // Prefer the stored fingerprint: if the outcome was read from the folder, the session has not
    // seen its rounds.
    String fingerprint =
        session.store().result().flatMap(StoredResult::fingerprint).orElse(session.fingerprint());
    progress.end();
    report.put("seed", Long.toString(seed));
    if (!fingerprint.isEmpty()) {
      report.put("fingerprint", fingerprint);
      report.say("Seed " + seed + ", fingerprint " + fingerprint);
    }
    Optional<String> bill = addBill(report);
    // The result is printed first, so that a full disk cannot lose it.
    terminal.show(report, json);
    bill.ifPresent(terminal.err()::println);
    Optional<RunFolder> folder = session.store().folder();
    if (folder.isPresent()) {
      save(report, bill, folder.get());
    }
  }

  private void save(Report report, Optional<String> bill, RunFolder folder) throws IOException {
    String text = report.toText();
    bill.ifPresent(report::say);
    CallTimeline calls = new CallTimeline();
    session.store().forEachCall(calls);
    Chart.Timeline timeline = calls.timeline();
    // Only a run on Lambda has a bill. A local run's calls are of no interest.
    if (bill.isPresent() && !timeline.spans().isEmpty()) {
      report.add(timeline);
    }
    new StoredResult(folder).saveReport(text, report.toHtml(), report.toJson(), report.files());
    terminal.err().println("The report is " + folder.path().resolve(StoredResult.PAGE));
  }

  private int stopped(RunStoppedException stop) {
    progress.end();
    Report report = new Report("").put("stopped", String.valueOf(stop.getMessage()));
    addBill(report.put("seed", Long.toString(seed))).ifPresent(terminal.err()::println);
    if (json) {
      terminal.show(report, true);
    }
    int status = Failures.explain(stop, terminal);
    if (!(stop instanceof RunStoppedException.ProgramFails)) {
      sayHowToGoOn(
          stop instanceof RunStoppedException.AtCostCap cap
              ? " --max-cost " + roomierCap(cap)
              : "");
    }
    return status;
  }

  private static String roomierCap(RunStoppedException.AtCostCap reached) {
    return String.format(Locale.ROOT, "%.2f", reached.neededUsd());
  }

  private void interrupted() {
    progress.end();
    terminal.err().println("fanfold: interrupted");
    sayHowToGoOn("");
  }

  private void sayHowToGoOn(String options) {
    session
        .store()
        .folder()
        .map(folder -> ShellWords.quote(folder.path().toString()))
        .map(
            path ->
                "Finished work is kept. To go on: "
                    + StoredArguments.launcher()
                    + " resume "
                    + path
                    + options)
        .ifPresent(terminal.err()::println);
  }

  /** Adds the calls and their cost to the JSON, and returns them as a line. */
  private Optional<String> addBill(Report report) {
    session.store().folder().ifPresent(folder -> report.put("folder", folder.path().toString()));
    return session.venue() instanceof Venue.Lambda && session.hasStarted()
        ? Optional.of(CostSummary.add(session, progress.seconds(), report))
        : Optional.empty();
  }
}
