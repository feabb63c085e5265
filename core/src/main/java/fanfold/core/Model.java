package fanfold.core;

import java.util.List;

/**
 * A simulation that is written one trial at a time. Fanfold groups the trials into blocks, keeps
 * the tallies, and compares candidates trial by trial.
 *
 * <pre>{@code
 * public final class Darts implements Model {
 *   public String name() { return "darts"; }
 *   public List<Parameter<?>> parameters() { return List.of(); }
 *   public Trial setUp(Settings settings, Sheet sheet) {
 *     Sheet.Chance hit = sheet.chance("hit");
 *     return draws -> hit.record(StrictMath.hypot(draws.normal(), draws.normal()) < 1);
 *   }
 * }
 * }</pre>
 *
 * <p>The contract of {@link Simulation} applies. Several threads may call {@link #setUp} at once,
 * so a model must have no mutable fields. Keep scratch space in the {@link Trial}.
 */
public interface Model extends Simulation {
  /**
   * Plays the trials of one candidate. Only one thread uses it. A trial must not depend on earlier
   * trials.
   */
  interface Trial {
    /**
     * Plays one trial and records it on the sheet. Each trial has its own stream, which is the same
     * for every candidate, however many values each took in earlier trials.
     */
    void play(Draws draws);
  }

  /**
   * Reads the settings and declares what the trials record. It is called for each candidate of each
   * batch, so it should be quick.
   *
   * @throws BadInput if the settings conflict. A search skips such a candidate.
   */
  Trial setUp(Settings settings, Sheet sheet);

  /**
   * Returns 64. That suits slow trials too, since a model's blocks can be cut between any two
   * trials.
   */
  @Override
  default int blockSize(Settings settings) {
    return 64;
  }

  @Override
  default Trials prepare(List<Settings> candidates, boolean paired) {
    return new ModelTrials(this, candidates, paired);
  }

  @Override
  default List<Measure> measures(Settings settings) {
    Sheet sheet = new Sheet(number -> 0);
    setUp(settings, sheet);
    return sheet.measures();
  }
}
