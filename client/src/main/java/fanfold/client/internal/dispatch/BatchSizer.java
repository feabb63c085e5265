package fanfold.client.internal.dispatch;

import fanfold.client.dispatch.Round;
import fanfold.client.dispatch.RunStoppedException;
import fanfold.client.internal.text.Format;
import fanfold.core.internal.TimeLimits;
import java.util.Optional;

/** Cuts a round's new batches, and gives each its time limits. */
final class BatchSizer {
  private static final double NO_LIMIT = Double.POSITIVE_INFINITY;

  private static final double SHARE_OF_TIMEOUT_FOR_A_GRAIN = 0.75;

  private final RoundRequest request;
  private final BatchSplitter splitter;
  private final Workload workload;
  private final double sizeAtStart;

  BatchSizer(RoundRequest request, BatchSplitter splitter) {
    this.request = request;
    this.splitter = splitter;
    workload = request.workload();
    sizeAtStart = splitter.size();
  }

  /** How many candidates can play a grain together, well within the timeout. */
  static int candidatesInTime(RoundRequest request, double timeout) {
    return (int) (SHARE_OF_TIMEOUT_FOR_A_GRAIN * timeout / request.grainSeconds());
  }

  /** The fewest candidates that a batch of this round may have to play. */
  static int leastCandidates(Round round) {
    return round.paired() ? Math.min(2, round.candidates().size()) : 1;
  }

  /** The seconds of work that the round began with, or 0 if its speed is not known. */
  double workAtStart() {
    return sizeAtStart * secondsPerTrial();
  }

  double uncutWork() {
    return splitter.size() * secondsPerTrial();
  }

  /**
   * The next batch, or none while enough calls are in flight.
   *
   * @throws RunStoppedException if no call could end within the function's timeout
   */
  Optional<PendingBatch> next(Capacity capacity, int ownCallsInFlight) {
    boolean measured = !request.speed().needsMeasuring();
    double least = request.grainSeconds() * leastCandidates(request.round());
    if (measured && least > capacity.timeout()) {
      throw new RunStoppedException(
          "the shortest possible call of %s would take about %s, and the function's timeout is %s. %s"
              .formatted(
                  request.round().simulation(),
                  Format.seconds(least),
                  Format.seconds(capacity.timeout()),
                  BatchQueue.remedyFor(least)));
    } else if (request.batches().isPresent()) {
      // The user has fixed the number of batches, so no call stops early within its time limit.
      return Optional.of(
          pending(
              cut(sizeAtStart, Round.MAX_CANDIDATES, Integer.MAX_VALUE, capacity),
              NO_LIMIT,
              capacity));
    } else if (!measured) {
      boolean oneWillDo =
          request.purpose() == RoundRequest.Purpose.MEASURE
              && request.hasQuickGrains()
              && !request.speed().isThorough();
      int calls = oneWillDo ? 1 : capacity.planner().measuringCalls(capacity.window());
      return ownCallsInFlight < calls ? Optional.of(measuring(calls, capacity)) : Optional.empty();
    }
    CallPlanner.Plan plan =
        capacity
            .planner()
            .plan(
                new CallPlanner.Demand(
                    capacity.workAtStart(),
                    capacity::workLeft,
                    uncutWork(),
                    request.round(),
                    capacity.window()));
    if (capacity.callsInFlight() >= plan.width()) {
      return Optional.empty();
    }
    Slice slice =
        cut(plan.seconds() / secondsPerTrial(), plan.candidates(), Integer.MAX_VALUE, capacity);
    // A call that is far slower than expected hands back the rest, which other calls then share.
    return Optional.of(pending(slice, 2 * secondsFor(slice) + 0.1, capacity));
  }

  /**
   * A call that measures the speed. It stops after a moment, but has a long time limit in case its
   * first grain is slow.
   */
  private PendingBatch measuring(int calls, Capacity capacity) {
    double seconds = request.speed().secondsToMeasure();

    int candidates =
        request.mayBeSlow() && capacity.timeout() < NO_LIMIT
            ? leastCandidates(request.round())
            : BatchSplitter.candidatesPerCall(request.round());
    double enough = secondsPerTrial() == 0 ? 0 : seconds / secondsPerTrial();
    Slice slice = cut(Math.max(sizeAtStart / calls, enough), candidates, candidates, capacity);
    double abortAfter =
        Math.max(capacity.planner().abortAfterSeconds(0), capacity.affordableSeconds(calls));
    return new PendingBatch(slice, TimeLimits.ofSeconds(seconds, abortAfter), seconds);
  }

  private Slice cut(double size, int enoughCandidates, int mostCandidates, Capacity capacity) {
    int fitting =
        Math.min(workload.mostCandidates(), candidatesInTime(request, capacity.timeout()));
    return splitter.next(
        size, enoughCandidates, Math.min(mostCandidates, fitting), workload.mostTrials());
  }

  /**
   * Gives a slice its time limits. A short limit keeps the cost reservation small, but an aborted
   * call is wasted. So slow trials get as much time as the cost cap allows.
   */
  private PendingBatch pending(Slice slice, double stopAfter, Capacity capacity) {
    double expected = secondsFor(slice);
    double needed =
        secondsPerTrial() == 0
            ? NO_LIMIT
            : Math.max(
                capacity.planner().abortAfterSeconds(expected), 2 * workload.longestOverrun());
    double abortAfter =
        workload.hasSlowTrials()
            ? Math.max(needed, capacity.affordableSeconds(capacity.window()))
            : needed;
    return new PendingBatch(slice, TimeLimits.ofSeconds(stopAfter, abortAfter), expected);
  }

  private double secondsFor(Slice slice) {
    return secondsPerTrial() * slice.trials() * slice.playing(request.round());
  }

  private double secondsPerTrial() {
    return request.speed().secondsPerTrial().orElse(0);
  }
}
