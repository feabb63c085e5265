package fanfold.client.internal.dispatch;

import java.util.function.DoubleSupplier;

/**
 * What a round needs to know of the whole dispatcher in order to cut its next batch.
 *
 * @param window how many calls the quota and the cost cap allow at once
 * @param workOfAllRounds the seconds of work that the active rounds began with
 */
record Capacity(
    CallPlanner planner, int window, int callsInFlight, DoubleSupplier workOfAllRounds) {}
