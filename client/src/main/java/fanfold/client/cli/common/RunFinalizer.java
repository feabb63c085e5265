package fanfold.client.cli.common;

import fanfold.client.dispatch.RunStoppedException;
import fanfold.client.internal.store.RunFolder;
import fanfold.client.report.CallTimeline;
import fanfold.client.report.Chart;
import fanfold.client.report.Report;
import fanfold.client.run.Session;
import fanfold.client.run.Venue;
import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Ends a run, however it went: the result, the bill, and the way to go on. */
final class RunFinalizer {
  /** A command's work. */
  interface Work {
    Report play() throws IOException;
  }

  private final CommandContext run;
  private final Terminal terminal;
  private final boolean json;

  RunFinalizer(CommandContext run, Terminal terminal, boolean json) {
    this.run = run;
    this.terminal = terminal;
    this.json = json;
  }

  /** Does the work, and returns the exit status. */
  int after(Work work) throws IOException {
    try (InterruptHandler _ = new InterruptHandler(run.status(), this::interrupted)) {
      try {
        finished(work.play());
        return 0;
      } catch (RunStoppedException stop) {
        return stopped(stop);
      } finally {
        run.status().end();
        run.startedSession().ifPresent(Session::close);
      }
    }
  }

  private void finished(Report report) throws IOException {
    String fingerprint = run.session().fingerprint();
    run.status().end();
    report.put("seed", Long.toString(run.seed()));
    if (!fingerprint.isEmpty()) {
      report.put("fingerprint", fingerprint);
      report.say("Seed " + run.seed() + ", fingerprint " + fingerprint);
    }
    Optional<String> bill = addBill(report);
    // The result is printed first, so that a full disk cannot lose it.
    terminal.show(report, json);
    bill.ifPresent(terminal.err()::println);
    if (run.folder().isPresent()) {
      bill.ifPresent(report::say);
      save(report, run.folder().get());
    }
  }

  private void save(Report report, RunFolder folder) throws IOException {
    CallTimeline calls = new CallTimeline();
    run.forEachCall(calls);
    Chart.Timeline timeline = calls.timeline();
    if (!timeline.spans().isEmpty()) {
      report.add(timeline);
    }
    folder.save("result.json", report.toJson());
    folder.save("report.html", report.toHtml());
    for (Map.Entry<String, String> file : report.files().entrySet()) {
      folder.save(file.getKey(), file.getValue());
    }
    terminal.err().println("The report is " + folder.path().resolve("report.html"));
  }

  private int stopped(RunStoppedException stop) {
    run.status().end();
    Report report = new Report("").put("stopped", String.valueOf(stop.getMessage()));
    addBill(report.put("seed", Long.toString(run.seed()))).ifPresent(terminal.err()::println);
    if (json) {
      terminal.show(report, true);
    }
    int status = Failures.explain(stop, terminal);
    sayHowToGoOn(
        stop instanceof RunStoppedException.AtCostCap cap ? " --max-cost " + roomierCap(cap) : "");
    return status;
  }

  private static String roomierCap(RunStoppedException.AtCostCap reached) {
    return String.format(Locale.ROOT, "%.2f", Math.max(0.01, 2 * reached.neededUsd()));
  }

  private void interrupted() {
    run.status().end();
    terminal.err().println("fanfold: interrupted");
    sayHowToGoOn("");
  }

  private void sayHowToGoOn(String options) {
    run.folder()
        .map(folder -> StoredArguments.forShell(folder.path().toString()))
        .map(path -> "Finished work is kept. To go on: " + launcher() + " resume " + path + options)
        .ifPresent(terminal.err()::println);
  }

  /** Adds the calls and their cost to the JSON, and returns them as a line. */
  private Optional<String> addBill(Report report) {
    run.folder().ifPresent(folder -> report.put("folder", folder.path().toString()));
    if (!(run.venue() instanceof Venue.Lambda) || run.startedSession().isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(CostSummary.add(run.startedSession().get(), report));
  }

  private static String launcher() {
    return StoredArguments.forShell(System.getProperty("fanfold.launcher", "fanfold"));
  }
}
