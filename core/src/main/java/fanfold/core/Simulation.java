package fanfold.core;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A kind of random trial that Fanfold can repeat on any backend.
 *
 * <p>Implementations are found by {@link java.util.ServiceLoader}, hold no state, and take all
 * their randomness from the {@link Block} that they are given. {@link Model} is the short way to
 * write one; this interface leaves a whole block to the simulation, as a fast kernel needs.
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
  /** The name that batches ask for, in lower case. */
  String name();

  /** Every parameter that a batch may set. Any other is refused. */
  List<Parameter<?>> parameters();

  /**
   * The trials in a block: enough to hide a microsecond of set-up, and few enough to end well
   * within a second. The candidates of one batch must agree on it.
   *
   * @throws BadInput if the settings make no sense together
   */
  int blockSize(Settings settings);

  /**
   * Sets up for one batch on one thread.
   *
   * @param candidates the variants that all play the same blocks
   * @param paired whether each tally after the first should also hold, under {@link
   *     Tally#difference}, its trial-by-trial differences from the first candidate. Apart from
   *     those, a candidate's tally never depends on the other candidates.
   * @throws BadInput if the settings make no sense together
   */
  Trials prepare(List<Settings> candidates, boolean paired);

  /**
   * The measures that the tallies hold, the main one first. Any that is left out is taken for an
   * unbounded number.
   */
  default List<Measure> measures(Settings settings) {
    return List.of();
  }

  /** What a search may change, given the settings that it holds fixed. */
  default Optional<Objective> objective(Settings settings) {
    return Optional.empty();
  }

  /** The parameters of a typical batch, on which a function warms up before its snapshot. */
  default Map<String, String> example() {
    return Map.of();
  }
}
