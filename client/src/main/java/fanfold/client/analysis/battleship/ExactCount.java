package fanfold.client.analysis.battleship;

import fanfold.games.battleship.Rules;
import fanfold.games.battleship.Shot;
import fanfold.games.battleship.counting.ExactCounter;
import fanfold.games.battleship.layouts.Chances;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Counts chances exactly, on this machine. A count plays no round and so reports no progress;
 * instead, {@code onSlow} is called once if it takes long enough to notice.
 */
public final class ExactCount {
  private ExactCount() {}

  /** The chances, or nothing if counting would take more than about a minute. */
  public static Optional<Chances> withinAMinute(Rules rules, List<Shot> shots, Runnable onSlow) {
    return ExactCounter.chances(rules, shots, ExactCounter.Limit.MINUTE, once(onSlow));
  }

  private static Runnable once(Runnable action) {
    AtomicBoolean done = new AtomicBoolean();
    return () -> {
      if (!done.getAndSet(true)) {
        action.run();
      }
    };
  }
}
