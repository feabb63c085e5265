package fanfold.core;

import java.util.List;

/**
 * A simulation that is written one trial at a time. Blocks, tallies and the differences between
 * variants come with it.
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
 */
public interface Model extends Simulation {
  /** One trial, which must not depend on the trials before it. */
  interface Trial {
    /** Every trial has a stream of its own, so variants stay in step however much each draws. */
    void play(Draws draws);
  }

  /**
   * Reads the settings and declares what the trials record. It is called once for each variant of a
   * batch, and what it returns stays on one thread.
   *
   * @throws BadInput if the settings make no sense together
   */
  Trial setUp(Settings settings, Sheet sheet);

  /** Suits trials of up to about ten milliseconds. Return less for slower ones. */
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
    Sheet sheet = new Sheet();
    setUp(settings, sheet);
    return sheet.measures();
  }
}
