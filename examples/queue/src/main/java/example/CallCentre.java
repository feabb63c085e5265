package example;

import fanfold.core.Model;
import fanfold.core.Objective;
import fanfold.core.Parameter;
import fanfold.core.Range;
import fanfold.core.Settings;
import fanfold.core.Sheet;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * A call centre: calls come at random, take a random time, and wait in one line for the first free
 * agent. This is the M/M/c queue, whose long-run waits Erlang's C formula gives.
 *
 * <p>A trial is a shift of 500 calls, of which the first 200 only fill the line.
 */
public final class CallCentre implements Model {
  private static final int WARM_UP = 200;
  private static final int COUNTED = 300;

  private static final Parameter<Double> ARRIVALS =
      Parameter.real("arrivals", "Calls a minute.", 1, 0.001, 1000);
  private static final Parameter<Double> MINUTES =
      Parameter.real("minutes", "The mean length of a call.", 2, 0.001, 1000);
  private static final Parameter<Integer> AGENTS =
      Parameter.whole("agents", "How many answer the calls.", 3, 1, 1000);
  private static final Parameter<Double> PENALTY =
      Parameter.real("penalty", "What a minute on hold costs, in agents' minutes.", 4, 0, 1000);

  @Override
  public String name() {
    return "queue";
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(ARRIVALS, MINUTES, AGENTS, PENALTY);
  }

  @Override
  public Optional<Objective> objective(Settings settings) {
    return Optional.of(
        new Objective.Numbers("cost", Objective.Aim.LOWEST, List.of(Range.of(AGENTS, 1, 20))));
  }

  @Override
  public Trial setUp(Settings settings, Sheet sheet) {
    double arrivals = settings.get(ARRIVALS);
    double minutes = settings.get(MINUTES);
    double penalty = settings.get(PENALTY);
    double[] freeAt = new double[settings.get(AGENTS)];
    Sheet.Total meanWait = sheet.number("wait");
    Sheet.Total costPerMinute = sheet.number("cost");
    Sheet.Chance lastCallerWaits = sheet.chance("queued");
    Sheet.Histogram minutesOnHold = sheet.histogram("minutes on hold", 11);
    return draws -> {
      Arrays.fill(freeAt, 0);
      double now = 0;
      double wait = 0;
      double waits = 0;
      for (int call = 0; call < WARM_UP + COUNTED; call++) {
        now += draws.exponential(1 / arrivals);
        int agent = firstFree(freeAt);
        wait = Math.max(0, freeAt[agent] - now);
        freeAt[agent] = now + wait + draws.exponential(minutes);
        if (call >= WARM_UP) {
          waits += wait;
          minutesOnHold.add((int) wait);
        }
      }
      meanWait.add(waits / COUNTED);
      costPerMinute.add(freeAt.length + penalty * arrivals * waits / COUNTED);
      lastCallerWaits.record(wait > 0);
    };
  }

  private static int firstFree(double[] freeAt) {
    int first = 0;
    for (int agent = 1; agent < freeAt.length; agent++) {
      first = freeAt[agent] < freeAt[first] ? agent : first;
    }
    return first;
  }
}
