package fanfold.client.internal.dispatch;

/** What a round needs to know of the whole dispatcher in order to cut its next batch. */
interface Capacity {
  CallPlanner planner();

  /** How many calls the quota and the cost cap allow at once. */
  int window();

  int callsInFlight();

  /** The seconds of work that the active rounds began with. */
  double workAtStart();

  /**
   * The seconds of that work that are left, including what the calls in flight still have to do.
   */
  double workLeft();

  /** The function's timeout in seconds. It is infinite for this machine's cores. */
  double timeout();

  /** The longest time limit that the cost cap lets so many calls have together. */
  double affordableSeconds(int calls);
}
