package fanfold.client.run;

import fanfold.client.dispatch.CallTotals;
import fanfold.client.dispatch.Rounds;

/**
 * Plays the rounds of one run, locally or on Lambda, under one cost cap. A round that the run's
 * journal holds is not played again, and nothing is called until a round is missing.
 *
 * <p>Get one from {@code Study.open}. Only Fanfold implements this class.
 *
 * <p>A session is thread-safe. Rounds from several threads run side by side, and each thread gets
 * the answer to its own round. A round that fails does not affect later ones.
 *
 * <pre>{@code
 * try (Session session = study.onLambda(1.00).open()) {
 *   IntStream.range(1, 20).parallel()
 *       .mapToObj(agents -> study.with("agents", agents).run(session, 100_000))
 *       .forEachOrdered(System.out::println);
 * }
 * }</pre>
 */
public abstract class Session implements Rounds, AutoCloseable {
  protected Session() {}

  /**
   * A hash of the tallies of every round so far, without timings or costs. It follows the order in
   * which the rounds returned, so it is repeatable where one thread asks for them.
   */
  public abstract String fingerprint();

  /**
   * Goes on from rounds that another session has played, given its fingerprint after them.
   *
   * @throws IllegalStateException if this session has played a round
   */
  public abstract void continueFrom(String earlierFingerprint);

  /** The calls of this session, and the spending of the whole run. */
  public abstract CallTotals calls();

  /** What the run had spent before this session resumed it. */
  public abstract double spentBeforeUsd();

  /** Whether a round has been asked for, or the folder has been made. */
  public abstract boolean hasStarted();

  public abstract Venue venue();

  /**
   * Stops any rounds that are still being played, and releases the run folder. Any thread may call
   * it, a listener's too, and it waits for no listener.
   */
  @Override
  public abstract void close();

  /** Makes the run folder now. Otherwise the first round makes it. */
  public abstract void start();
}
