package fanfold.client.internal.session;

import fanfold.client.dispatch.CallTotals;
import fanfold.client.dispatch.Forecast;
import fanfold.client.internal.backend.LocalBackend;
import fanfold.client.internal.dispatch.Backend;
import fanfold.client.internal.dispatch.CallPlanner;
import fanfold.client.internal.dispatch.CostCap;
import fanfold.client.internal.dispatch.Dispatcher;
import fanfold.client.internal.dispatch.Journal;
import fanfold.client.internal.dispatch.LocalPlanner;
import fanfold.client.internal.dispatch.RetryPolicy;
import fanfold.client.internal.dispatch.RoundRequest;
import fanfold.client.run.RunListener;
import fanfold.client.run.Venue;
import fanfold.core.internal.Catalog;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;

/** An open backend, with the dispatcher that feeds it. */
sealed interface Connection extends AutoCloseable permits Connection.Local, LambdaConnection {
  /**
   * What a connection needs from its session.
   *
   * @param shareLeft how much of the forecast is still to be played, from 0 to 1
   */
  record Setup(
      Catalog catalog,
      Journal journal,
      RetryPolicy retries,
      OptionalInt batches,
      RunListener listener,
      Supplier<Forecast> forecast,
      DoubleSupplier shareLeft,
      Consumer<CallTotals> progress) {

    Dispatcher dispatcherFor(Backend backend, CallPlanner planner, double capUsd) {
      return new Dispatcher(
          backend, planner, new CostCap(capUsd, journal.spentUsd()), journal, retries, progress);
    }
  }

  /** Makes no call that costs money, and calls no listener. */
  static Connection open(Venue venue, Setup setup, RoundRequest first) {
    return switch (venue) {
      case Venue.Local local -> {
        Backend threads = new LocalBackend(setup.catalog(), local.threads());
        yield new Local(threads, setup.dispatcherFor(threads, new LocalPlanner(), 0));
      }
      case Venue.Lambda lambda -> new LambdaConnection(lambda, setup, first);
    };
  }

  /** Makes sure that the backend can do the forecast work, which goes on with this round. */
  default void prepare(RoundRequest next) {}

  /** Plays what is missing from these rounds. */
  default void finish(List<RoundRequest> requests) {
    dispatcher().finish(requests);
  }

  Backend backend();

  Dispatcher dispatcher();

  @Override
  void close();

  /** This machine's cores, which are free and need no check. */
  record Local(Backend backend, Dispatcher dispatcher) implements Connection {
    @Override
    public void close() {
      dispatcher.close();
      backend.close();
    }
  }
}
