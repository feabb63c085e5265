package fanfold.client.internal.search;

import fanfold.core.Draws;
import fanfold.core.internal.QuantileSketch;
import fanfold.core.internal.program.Inputs;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;

/**
 * What a search plays, and how much of it.
 *
 * @param parameters the settings that the search holds fixed
 * @param phase starts the phase of each of its rounds
 * @param budget the trials of all rounds together. The search plays exactly this many.
 * @param population empty if it is to follow the budget
 * @param leastSample the fewest trials on which the goal and the requirements can be judged
 */
public record SearchPlan(
    String simulation,
    Map<String, String> parameters,
    long seed,
    String phase,
    int blockSize,
    long budget,
    OptionalInt population,
    long leastSample) {
  /**
   * A round may have this many candidates even if each then plays only part of a block. Fewer would
   * be too few to choose from.
   */
  private static final int LEAST_WIDTH = 150;

  /**
   * How many candidates should share the trials of one round. More trials buy both more candidates
   * and larger samples, in whole blocks where that is possible.
   */
  int widthFor(long trials) {
    double balanced = 2 * Math.sqrt((double) trials);
    long inBlocks = Math.max(LEAST_WIDTH, trials / blockSize);
    long judgeable = Math.min(trials, Math.max(StagedSearch.MIN_POPULATION, trials / leastSample));
    return (int) Math.min(balanced, (double) Math.min(inBlocks, judgeable));
  }

  /** Whether each tally holds a fine sketch, and so is large. */
  boolean hasSketches() {
    return !parameters.getOrDefault(QuantileSketch.PARAMETER, "").isEmpty();
  }

  /**
   * The parameters for the final measurement. It needs at least the usual sketches, which show a
   * long tail, and input files that the search never saw.
   */
  public Map<String, String> parametersToMeasure() {
    Map<String, String> usual = new HashMap<>(parameters);
    usual.remove(QuantileSketch.PARAMETER, "");
    usual.replace(Inputs.PARAMETER, Inputs.TO_MEASURE);
    return usual;
  }

  /** Random numbers for the search's own decisions. */
  Draws draws(String purpose) {
    return Draws.named(seed + "/" + phase + "/" + purpose);
  }

  /** Shares trials out in whole blocks, since part of a block may cost as much as all of it. */
  long sampleFor(long trials, int candidates) {
    long each = trials / candidates;
    return each < blockSize ? each : each - each % blockSize;
  }
}
