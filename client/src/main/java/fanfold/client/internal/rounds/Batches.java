package fanfold.client.internal.rounds;

import fanfold.client.dispatch.Round;
import fanfold.client.dispatch.Rounds;
import fanfold.core.internal.Batch;
import fanfold.core.internal.Catalog;

/** A round as the single batch that holds all of it. */
public final class Batches {
  private Batches() {}

  public static Batch of(Round round) {
    return new Batch(
        round.simulation(),
        round.parameters(),
        round.candidates(),
        round.paired(),
        round.seed(),
        round.phase(),
        0,
        0,
        round.trials());
  }

  /** Plays each round on the calling thread, with no journal and no progress. */
  public static Rounds onThisThread(Catalog catalog) {
    return round -> catalog.run(of(round));
  }
}
