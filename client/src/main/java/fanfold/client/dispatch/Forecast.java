package fanfold.client.dispatch;

import java.time.Duration;
import java.util.Optional;

/**
 * How much work a run will be.
 *
 * @param trials of all candidates and rounds together
 * @param rounds how many times the run waits for results before it can go on
 * @param eachTrial how long a trial takes, where that is known without playing one
 * @param lastStage those of the trials whose speed cannot be told from the first round's
 */
public record Forecast(double trials, int rounds, Optional<Duration> eachTrial, Stage lastStage) {
  /** So many trials, which take one core so many seconds in all. */
  public record Stage(double trials, double seconds) {}

  public Forecast(double trials, int rounds) {
    this(trials, rounds, Optional.empty());
  }

  public Forecast(double trials, int rounds, Optional<Duration> eachTrial) {
    this(trials, rounds, eachTrial, new Stage(0, 0));
  }

  /** This work, and then a stage with a speed of its own. */
  public Forecast followedBy(Stage stage, int itsRounds) {
    return new Forecast(trials + stage.trials, rounds + itsRounds, eachTrial, stage);
  }

  /** The seconds that one core needs for the run's last trials, given the first round's speed. */
  public double secondsFor(double trialsLeft, double secondsPerTrial) {
    double inLastStage = Math.min(trialsLeft, lastStage.trials);
    return (trialsLeft - inLastStage) * secondsPerTrial
        + inLastStage / Math.max(1, lastStage.trials) * lastStage.seconds;
  }

  /**
   * The work of the run's last trials, counted in trials like those that are being played now.
   *
   * @param left how many trials are still to play, which tells the present stage
   */
  public double workOf(double lastTrials, double left, double secondsPerTrial) {
    double present =
        left < lastStage.trials ? lastStage.seconds / lastStage.trials : secondsPerTrial;
    return present > 0 ? secondsFor(lastTrials, secondsPerTrial) / present : lastTrials;
  }
}
