package fanfold.client.run;

import fanfold.client.backend.Cloud;

/** Where a run plays. It has no effect on the result. */
public sealed interface Venue {
  /** This machine. */
  record Local(int threads) implements Venue {
    public Local() {
      this(Runtime.getRuntime().availableProcessors());
    }
  }

  /** AWS Lambda, with a hard cap on the cost. */
  record Lambda(Cloud cloud, double maxCostUsd) implements Venue {}
}
