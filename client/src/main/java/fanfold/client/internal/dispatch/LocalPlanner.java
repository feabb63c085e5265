package fanfold.client.internal.dispatch;

/**
 * Gives each thread an equal share of what is left of a round. Calls get shorter toward the end, so
 * the threads finish together (guided self-scheduling: Polychronopoulos and Kuck, 1987).
 */
public final class LocalPlanner implements CallPlanner {
  private static final double SHORTEST_CALL = 0.015;
  // A longer call would hold up the progress line, and lose more work to Ctrl-C.
  private static final double LONGEST_CALL = 0.5;

  @Override
  public Plan plan(Demand demand) {
    double seconds = Math.clamp(demand.roundLeft() / demand.window(), SHORTEST_CALL, LONGEST_CALL);
    return new Plan(seconds, BatchSplitter.candidatesPerCall(demand.round()), demand.window());
  }

  @Override
  public int measuringCalls(int window) {
    return window;
  }

  @Override
  public double abortAfterSeconds(double expectedSeconds) {
    return Double.POSITIVE_INFINITY;
  }
}
