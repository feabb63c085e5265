package fanfold.client.internal.search;

import java.util.Map;

/**
 * What a search plays, and how much of it.
 *
 * @param parameters the settings that the search holds fixed
 * @param phase starts the phase of each of its rounds
 * @param budget the trials of all rounds together. The search plays exactly this many.
 */
public record SearchPlan(
    String simulation,
    Map<String, String> parameters,
    long seed,
    String phase,
    int blockSize,
    long budget,
    int population) {}
