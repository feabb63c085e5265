package fanfold.client.internal.dispatch;

import fanfold.client.dispatch.Round;
import fanfold.core.internal.Ping;
import java.time.Duration;
import java.util.OptionalInt;

/**
 * A round for the dispatcher to finish.
 *
 * @param progress what is done already. The dispatcher adds to it.
 * @param batches how many calls to cut the whole round into; if empty, they are sized by speed
 * @param journal where the round's finished slices are recorded
 * @param probe whether the round only tests the backend, and is no part of the run's work
 */
public record RoundRequest(
    Round round,
    int blockSize,
    RoundProgress progress,
    OptionalInt batches,
    SpeedEstimate speed,
    Journal journal,
    boolean probe) {

  /** One small call, which is paid for and retried like any other. */
  public static RoundRequest forProbe() {
    Round ping = Round.of(Ping.NAME, Ping.parameters(Duration.ZERO), 0, Ping.NAME, 1);
    return new RoundRequest(
        ping,
        1,
        new RoundProgress(1, 1),
        OptionalInt.of(1),
        new SpeedEstimate(),
        Journal.NONE,
        true);
  }
}
