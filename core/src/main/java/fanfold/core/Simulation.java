package fanfold.core;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * A kind of random trial that Fanfold can repeat on any backend.
 *
 * <p>{@link Model} is the easier way to write one. Implement this interface directly to play a
 * whole block at once, as a vectorised kernel does.
 *
 * <p>An implementation needs a public constructor without arguments. In a jar, it also needs a line
 * in {@code META-INF/services/fanfold.core.Simulation}. It must take all randomness from the {@link
 * Block} that it is given, and use {@link StrictMath} in place of {@link Math} for logarithms,
 * powers and trigonometry. {@code fanfold check} tests this.
 *
 * <p>Many threads use one instance at once, so it must have no mutable state. Keep that in the
 * {@link Trials}.
 *
 * <pre>{@code
 * public final class Coin implements Simulation {
 *   public String name() { return "coin"; }
 *   public List<Parameter<?>> parameters() { return List.of(); }
 *   public int blockSize(Settings settings) { return 4096; }
 *   public Trials prepare(List<Settings> candidates, boolean paired) {
 *     return Trials.separately(candidates, settings -> new Tosses());
 *   }
 * }
 * }</pre>
 */
public interface Simulation {
  /** The simulation's unique name, in lower case. */
  String name();

  /** Every parameter that a batch may set. Any other is refused. */
  List<Parameter<?>> parameters();

  /**
   * The number of trials in a block. A block takes about a microsecond to start, and should end
   * well within a second. All candidates of one batch must have the same size. Changing it changes
   * the result for a seed.
   *
   * @throws BadInput if the settings conflict
   */
  int blockSize(Settings settings);

  /**
   * Prepares to play one batch on one thread.
   *
   * @param candidates the sets of parameter values, which all play the same blocks
   * @param paired whether each tally after the first should also hold, under {@link
   *     Tally#difference}, its trial-by-trial differences from the first candidate. Apart from
   *     those, a candidate's tally never depends on the other candidates.
   * @throws BadInput if the settings conflict
   */
  Trials prepare(List<Settings> candidates, boolean paired);

  /**
   * Roughly how many seconds one core takes for a trial of one of these candidates, when they play
   * together. It is only a guess for the forecast: a run on Lambda times real work before it goes
   * wide, and scales what is stated for its later stages to match.
   */
  default OptionalDouble secondsPerTrial(List<Settings> candidates) {
    return OptionalDouble.empty();
  }

  /**
   * The measures that the tallies hold, the main one first. A measure that is not listed is treated
   * as an unbounded number.
   */
  default List<Measure> measures(Settings settings) {
    return List.of();
  }

  /** What a search may change, given the settings that it holds fixed. */
  default Optional<Objective> objective(Settings settings) {
    return Optional.empty();
  }

  /** The parameters of a typical batch, which {@code fanfold check} plays if it is given none. */
  default Map<String, String> example() {
    return Map.of();
  }

  /**
   * The parameters of each batch on which the function warms up its JIT before a snapshot. Only
   * Fanfold's own simulations are there by then.
   */
  default List<Map<String, String>> warmUps() {
    return List.of(example());
  }
}
