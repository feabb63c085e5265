package fanfold.client.dispatch;

import java.time.Duration;
import java.util.Optional;

/**
 * How much work a run will be.
 *
 * @param trials of all candidates and rounds together
 * @param rounds how many times the run waits for results before it can go on
 * @param eachTrial how long a trial takes, where that is known without playing one
 */
public record Forecast(double trials, int rounds, Optional<Duration> eachTrial) {
  public Forecast(double trials, int rounds) {
    this(trials, rounds, Optional.empty());
  }
}
