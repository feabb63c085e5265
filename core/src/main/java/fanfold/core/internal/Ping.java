package fanfold.core.internal;

import fanfold.core.Block;
import fanfold.core.Parameter;
import fanfold.core.Settings;
import fanfold.core.Simulation;
import fanfold.core.Tally;
import fanfold.core.Trials;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Trials that only sleep. They test that a backend answers, and measure the overhead of a call. */
public final class Ping implements Simulation {
  public static final String NAME = "ping";
  private static final Parameter<Integer> SLEEP =
      Parameter.whole("sleep", "How many milliseconds each trial sleeps.", 0, 0, 900_000);

  public static Map<String, String> parameters(Duration sleep) {
    return Map.of(SLEEP.name(), Long.toString(sleep.toMillis()));
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(SLEEP);
  }

  @Override
  public int blockSize(Settings settings) {
    return 1;
  }

  @Override
  public Trials prepare(List<Settings> candidates, boolean paired) {
    return Trials.separately(candidates, settings -> new SleepingTrials(settings.get(SLEEP)));
  }

  private static final class SleepingTrials implements Trials {
    private final int millis;
    private long played;

    SleepingTrials(int millis) {
      this.millis = millis;
    }

    @Override
    public void play(Block block) {
      try {
        Thread.sleep(millis);
        played++;
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new IllegalStateException("interrupted while sleeping", e);
      }
    }

    @Override
    public List<Tally> tallies() {
      return List.of(Tally.of(played));
    }
  }
}
