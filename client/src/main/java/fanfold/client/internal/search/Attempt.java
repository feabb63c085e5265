package fanfold.client.internal.search;

import java.util.Map;

/**
 * One candidate's trials in one step of a search.
 *
 * @param step counts the search's waits, from 1
 * @param values the goal's value, and then that of each requirement
 */
public record Attempt(
    int step,
    String stage,
    Map<String, String> candidate,
    long trials,
    Map<String, Double> values) {}
