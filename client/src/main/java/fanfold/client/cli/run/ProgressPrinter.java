package fanfold.client.cli.run;

import fanfold.client.cli.terminal.Terminal;
import fanfold.client.dispatch.CallTotals;
import fanfold.client.dispatch.RunStoppedException;
import fanfold.client.internal.text.Format;
import fanfold.client.stats.Generation;
import fanfold.client.stats.Goal;
import fanfold.client.study.StudyListener;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.function.DoubleFunction;

/**
 * Progress on stderr: one line that is redrawn on a terminal, and in a pipe a plain line every
 * three seconds, and more rarely as the run goes on.
 */
public final class ProgressPrinter implements StudyListener {
  private static final String CLEAR_LINE = "\r\033[K";

  // A line that wrapped could not be redrawn, so wrapping is off while it is written.
  private static final String WRAP_OFF = "\033[?7l";
  private static final String WRAP_ON = "\033[?7h";

  private static final double SECONDS_TO_STALL = 4;
  private static final double SECONDS_TO_FORGET = 5;
  private static final double SECONDS_TO_WARM_UP = 6;

  private final Terminal terminal;
  private final long seed;
  private final boolean onLambda;
  private final long intervalNanos;
  private final long startNanos = System.nanoTime();
  private long shownNanos = startNanos;
  private long advancedNanos = startNanos;
  private double lastDone;
  private double lastExpected;
  private double trialsWhenShown;
  private double recentTrials;
  private double recentSeconds;
  private String stage = "";
  private boolean lineIsOpen;
  private boolean ended;
  private boolean interrupted;
  private boolean paying;
  private int inFlight;

  public ProgressPrinter(Terminal terminal, long seed, boolean onLambda) {
    this.seed = seed;
    this.terminal = terminal;
    this.onLambda = onLambda;
    intervalNanos = Duration.ofMillis(terminal.live() ? 100 : 3000).toNanos();
  }

  @Override
  public void keptIn(Path folder) {
    note("Seed " + seed + ". The run is kept in " + folder);
  }

  @Override
  public void sampling(boolean pilot, long trials) {
    stage((pilot ? "a pilot of " : "the final ") + Format.count(trials, "trial"));
  }

  @Override
  public void evolved(String phase, Goal goal, Generation generation) {
    DoubleFunction<String> level =
        mean -> goal.share() ? Format.percent(mean, 2) : Format.decimal(mean, 4);
    stage(
        "%s, generation %s: best %s, median %s, on %s trials each"
            .formatted(
                phase,
                generation.number(),
                level.apply(generation.best()),
                level.apply(generation.median()),
                Format.count(generation.sample())));
  }

  @Override
  public void raced(String phase, int number, Map<String, String> leader) {
    stage(phase + ", step " + number + ": " + String.join(" ", leader.values()));
  }

  @Override
  public synchronized void note(String line) {
    clear();
    terminal.err().println(Format.printable(line));
  }

  @Override
  public synchronized void progress(double done, double expected, CallTotals totals) {
    if (interrupted) {
      throw new RunStoppedException.Interrupted();
    }
    paying = onLambda;
    inFlight = totals.inFlight();
    long now = System.nanoTime();
    if (done != lastDone) {
      lastDone = done;
      advancedNanos = now;
    }
    if (expected < lastExpected / 2) {
      // The work is now counted in far slower trials, so the rate so far says nothing.
      recentTrials = recentSeconds = 0;
      trialsWhenShown = totals.trials();
      shownNanos = now;
    }
    lastExpected = expected;
    if (ended
        || now - shownNanos
            < Math.max(intervalNanos, terminal.live() ? 0 : (now - startNanos) / 4)) {
      return;
    }
    String line =
        line(done, expected, totals, recentRate(totals.trials(), (now - shownNanos) / 1e9));
    shownNanos = now;
    if (terminal.live()) {
      terminal.err().print(CLEAR_LINE + WRAP_OFF + line + "  " + stage + WRAP_ON);
      terminal.err().flush();
      lineIsOpen = true;
    } else {
      note(line);
    }
  }

  synchronized void stage(String doing) {
    stage = Format.printable(doing).replace('\n', ' ');
  }

  /** Makes the next report of progress stop the run, and says whether that is worth waiting for. */
  synchronized boolean interrupt() {
    interrupted = paying;
    if (interrupted && inFlight > 0) {
      note(
          "Waiting for " + Format.count(inFlight, "call") + " in flight, since they are paid for.");
    }
    return interrupted;
  }

  /** How long the run has taken so far. */
  double seconds() {
    return (System.nanoTime() - startNanos) / 1e9;
  }

  /** Takes the live line away for good. */
  public synchronized void end() {
    clear();
    ended = true;
  }

  /** The stages of a run may differ a hundredfold in speed, so earlier trials count for less. */
  private double recentRate(double trials, double seconds) {
    double kept = Math.exp(-seconds / SECONDS_TO_FORGET);
    recentTrials = recentTrials * kept + trials - trialsWhenShown;
    recentSeconds = recentSeconds * kept + seconds;
    trialsWhenShown = trials;
    return recentTrials / recentSeconds;
  }

  private String line(double done, double expected, CallTotals totals, double rate) {
    String line = Math.min(99, (int) (100 * done / expected)) + "% done";
    double stalled = (System.nanoTime() - advancedNanos) / 1e9;
    if (!totals.waitingFor().isEmpty()) {
      line += ", waiting for " + totals.waitingFor();
    } else if (stalled > SECONDS_TO_STALL) {
      line += ", nothing has finished for " + Format.seconds(stalled);
    } else if (rate > 0
        && !isWarmingUp(done / expected)
        && !isFanningOut(done / expected, totals)) {
      line +=
          ", %s/s, %s left"
              .formatted(
                  rate < 10 ? Format.decimal(rate, 2) : Format.roughly(rate),
                  Format.seconds(Math.max(0, expected - done) / rate));
    }
    return !onLambda
        ? line
        : "%s, %s in flight, %s throttled, %s spent"
            .formatted(
                line, totals.inFlight(), totals.throttled(), Format.dollars(totals.spentUsd()));
  }

  /** The first trials include loading and compiling, so their rate can be far too low. */
  private boolean isWarmingUp(double shareDone) {
    return shareDone < 0.01 && seconds() < SECONDS_TO_WARM_UP;
  }

  /**
   * Whether the first wave of calls is still out. Until it is back, the rate reflects only the few
   * calls that timed the run.
   */
  private boolean isFanningOut(double shareDone, CallTotals totals) {
    return onLambda
        && shareDone < 0.25
        && totals.functionSeconds() < totals.inFlight() * seconds() / 4;
  }

  private void clear() {
    if (lineIsOpen) {
      terminal.err().print(CLEAR_LINE);
      terminal.err().flush();
      lineIsOpen = false;
    }
  }
}
