package fanfold.client.dispatch;

import fanfold.core.BadInput;
import fanfold.core.internal.Batch;
import java.util.List;
import java.util.Map;

/**
 * Some candidates that all play the same trials. It is the unit that callers ask for, and it comes
 * back complete or not at all. The dispatcher cuts it into batches, one for each call.
 *
 * @param parameters the settings that all candidates share
 * @param candidates the settings of each candidate, which override the shared ones
 * @param paired whether to record each candidate's trial-by-trial differences from the first
 * @param phase names the draws. Rounds with the same seed and phase see the same draws.
 * @param trials how many trials each candidate plays
 */
public record Round(
    String simulation,
    Map<String, String> parameters,
    List<Map<String, String>> candidates,
    boolean paired,
    long seed,
    String phase,
    long trials) {
  public static final int MAX_CANDIDATES = Batch.MAX_CANDIDATES;
  public static final long MAX_TRIALS = Batch.MAX_TRIALS;

  /**
   * Checks and copies the arguments.
   *
   * @throws BadInput if the phase is malformed, or a limit is passed
   */
  public Round {
    Batch checked =
        new Batch(simulation, parameters, candidates, paired, seed, phase, 0, 0, trials);
    parameters = checked.parameters();
    candidates = checked.candidates();
  }

  /** A round of one candidate, which the parameters describe in full. */
  public static Round of(
      String simulation, Map<String, String> parameters, long seed, String phase, long trials) {
    return new Round(simulation, parameters, List.of(Map.of()), false, seed, phase, trials);
  }

  public Round withCandidates(List<Map<String, String>> others, boolean pairThem) {
    return new Round(simulation, parameters, others, pairThem, seed, phase, trials);
  }

  public Round withTrials(long other) {
    return new Round(simulation, parameters, candidates, paired, seed, phase, other);
  }

  /** The trials of all candidates together. */
  public double size() {
    return (double) trials * candidates.size();
  }
}
