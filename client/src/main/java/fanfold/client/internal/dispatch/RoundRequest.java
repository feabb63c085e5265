package fanfold.client.internal.dispatch;

import fanfold.client.dispatch.Round;
import fanfold.core.internal.Ping;
import java.time.Duration;
import java.util.OptionalInt;

/**
 * A round for the dispatcher to finish.
 *
 * @param grain the fewest trials that can be played apart: a block, or one trial
 * @param progress what is done already. The dispatcher adds to it.
 * @param batches how many calls to cut the whole round into; if empty, they are sized by speed
 * @param journal where the round's finished slices are recorded
 */
public record RoundRequest(
    Round round,
    int blockSize,
    int grain,
    RoundProgress progress,
    OptionalInt batches,
    Workload workload,
    Journal journal,
    Purpose purpose) {
  /** Why a round is asked for. */
  public enum Purpose {
    /** To finish it. */
    PLAY,
    /** To play only as much of it as shows its speed. */
    MEASURE,
    /** To see that the backend works. It is no part of the run's work. */
    PROBE,
    /** To start environments, until the first call of the session is back. */
    WAKE_UP,
    /** The same, but only once the first calls are so late that the trials must be slow. */
    LATE_WAKE_UP
  }

  /** One empty call, which is paid for and retried like any other. */
  public static RoundRequest forProbe() {
    return emptyCalls(1, Purpose.PROBE);
  }

  public static RoundRequest toWake(int environments, boolean late) {
    return emptyCalls(environments, late ? Purpose.LATE_WAKE_UP : Purpose.WAKE_UP);
  }

  /** The same round, of which a few calls are played and kept. */
  public RoundRequest toMeasure() {
    return new RoundRequest(
        round, blockSize, grain, progress, OptionalInt.empty(), workload, journal, Purpose.MEASURE);
  }

  public SpeedEstimate speed() {
    return workload.speed();
  }

  /** How long one candidate takes for a grain, or 0 if that is not known. */
  public double grainSeconds() {
    return Math.min(grain, round.trials()) * speed().secondsPerTrial().orElse(0);
  }

  /** Whether a grain is known to take only a moment. */
  public boolean hasQuickGrains() {
    return grainSeconds() > 0 && grainSeconds() < Workload.SLOW_GRAIN;
  }

  /** Whether one trial may take seconds, for all that is known. */
  boolean mayBeSlow() {
    return grain == 1 && speed().isUnknown();
  }

  boolean isEmptyCalls() {
    return purpose == Purpose.PROBE || isWakeUp();
  }

  boolean isWakeUp() {
    return purpose == Purpose.WAKE_UP || purpose == Purpose.LATE_WAKE_UP;
  }

  private static RoundRequest emptyCalls(int calls, Purpose purpose) {
    Workload instant = new Workload();
    instant.speed().assume(0);
    return new RoundRequest(
        Round.of(Ping.NAME, Ping.parameters(Duration.ZERO), 0, Ping.NAME, calls),
        1,
        1,
        new RoundProgress(1, calls),
        OptionalInt.of(calls),
        instant,
        Journal.NONE,
        purpose);
  }
}
