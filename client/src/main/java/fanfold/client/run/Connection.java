package fanfold.client.run;

import fanfold.client.dispatch.CallTotals;
import fanfold.client.dispatch.Forecast;
import fanfold.client.dispatch.Round;
import fanfold.client.internal.backend.LocalBackend;
import fanfold.client.internal.dispatch.Backend;
import fanfold.client.internal.dispatch.CostCap;
import fanfold.client.internal.dispatch.Dispatcher;
import fanfold.client.internal.dispatch.Journal;
import fanfold.client.internal.dispatch.RetryPolicy;
import fanfold.client.internal.dispatch.SpeedEstimate;
import fanfold.core.internal.Catalog;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** An open backend, with the dispatcher that feeds it. */
sealed interface Connection extends AutoCloseable permits Connection.Local, LambdaConnection {
  /** What a connection needs from its session. */
  record Setup(
      Catalog catalog,
      Journal journal,
      RetryPolicy retries,
      OptionalInt batches,
      RunListener listener,
      Consumer<CallTotals> progress) {

    Dispatcher dispatcherFor(Backend backend, double capUsd) {
      return new Dispatcher(
          backend, new CostCap(capUsd, journal.spentUsd()), journal, retries, progress);
    }
  }

  /** Makes no call that costs money. */
  static Connection open(Venue venue, Setup setup, Round first, Forecast forecast) {
    return switch (venue) {
      case Venue.Local local -> {
        Backend threads = new LocalBackend(setup.catalog(), local.threads());
        yield new Local(threads, setup.dispatcherFor(threads, 0), new SpeedEstimate());
      }
      case Venue.Lambda lambda -> new LambdaConnection(lambda, setup, first, forecast);
    };
  }

  Dispatcher dispatcher();

  SpeedEstimate speed();

  /** Tells the listener what the rest of the run should cost. */
  default void quote(Forecast forecast, double trialsDone) {}

  /** Makes sure that the backend can do the work, before many calls go out. */
  default void verify(Forecast forecast) {}

  @Override
  void close();

  /** This machine's cores, which are free and need no check. */
  record Local(Backend backend, Dispatcher dispatcher, SpeedEstimate speed) implements Connection {
    @Override
    public void close() {
      dispatcher.close();
      backend.close();
    }
  }
}
