package fanfold.core.internal;

import com.fasterxml.jackson.annotation.JsonInclude;
import fanfold.core.BadInput;
import fanfold.core.Settings;
import fanfold.core.Simulation;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A piece of work: some candidates, all playing the same range of blocks. One Lambda call runs one
 * batch, and a whole round of work is a batch too, before it is split.
 *
 * @param parameters the values that all candidates share
 * @param candidates each candidate's own values, which override the shared ones
 * @param paired whether to record each candidate's differences from the first
 * @param skip how many trials of {@code firstBlock} to pass over. A 0 is not written, since
 *     journals know their rounds by a hash of this JSON.
 * @param trials how many trials each candidate plays from there
 */
public record Batch(
    String simulation,
    Map<String, String> parameters,
    List<Map<String, String>> candidates,
    boolean paired,
    long seed,
    String phase,
    long firstBlock,
    @JsonInclude(JsonInclude.Include.NON_DEFAULT) int skip,
    long trials) {
  /**
   * Starts the names of the parameters that Fanfold sets itself, and that any simulation accepts.
   */
  public static final String RESERVED = "fanfold.";

  public static final int MAX_CANDIDATES = 2_000;
  public static final long MAX_TRIALS = 1_000_000_000_000_000L;

  private static final Pattern PHASE = Pattern.compile("[a-z0-9-]{1,64}");

  public Batch {
    requireRange("the number of candidates", candidates.size(), 1, MAX_CANDIDATES);
    requireRange("firstBlock", firstBlock, 0, MAX_TRIALS);
    requireRange("skip", skip, 0, Integer.MAX_VALUE);
    requireRange("trials", trials, 1, MAX_TRIALS);
    if (!PHASE.matcher(phase).matches()) {
      throw new BadInput("a phase is 1 to 64 of a-z, 0-9 and -, not " + BadInput.quote(phase));
    }
    parameters = sorted(parameters);
    candidates = candidates.stream().map(Batch::sorted).toList();
  }

  /** A batch for a single candidate, from the first block of a phase. */
  public static Batch of(
      String simulation, Map<String, String> parameters, long seed, String phase, long trials) {
    return new Batch(simulation, parameters, List.of(Map.of()), false, seed, phase, 0, 0, trials);
  }

  public Batch withCandidates(List<Map<String, String>> others, boolean pairThem) {
    return new Batch(
        simulation, parameters, others, pairThem, seed, phase, firstBlock, skip, trials);
  }

  public Batch withRange(long fromBlock, long trialCount) {
    return withRange(fromBlock, 0, trialCount);
  }

  public Batch withRange(long fromBlock, int skipped, long trialCount) {
    return new Batch(
        simulation, parameters, candidates, paired, seed, phase, fromBlock, skipped, trialCount);
  }

  /** Merges each candidate's values with the shared ones, and validates them. */
  public List<Settings> settings(Simulation declaring) {
    return candidates.stream()
        .map(
            candidate -> {
              Map<String, String> texts = new HashMap<>(parameters);
              texts.putAll(candidate);
              return Settings.of(declaring, texts);
            })
        .toList();
  }

  /** Every value that the batch gives a parameter. */
  public Stream<String> valuesOf(String parameter) {
    return Stream.concat(Stream.of(parameters), candidates.stream())
        .flatMap(values -> Stream.ofNullable(values.get(parameter)));
  }

  private static Map<String, String> sorted(Map<String, String> texts) {
    return Collections.unmodifiableMap(new TreeMap<>(Map.copyOf(texts)));
  }

  private static void requireRange(String what, long value, long min, long max) {
    if (value < min || value > max) {
      throw new BadInput(
          String.format(Locale.ROOT, "%s must be from %,d to %,d, not %,d", what, min, max, value));
    }
  }
}
