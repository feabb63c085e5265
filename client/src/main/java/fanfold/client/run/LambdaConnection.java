package fanfold.client.run;

import fanfold.client.backend.Prices;
import fanfold.client.dispatch.Forecast;
import fanfold.client.dispatch.Round;
import fanfold.client.internal.backend.AwsAccount;
import fanfold.client.internal.backend.LambdaBackend;
import fanfold.client.internal.dispatch.Dispatcher;
import fanfold.client.internal.dispatch.RoundRequest;
import fanfold.client.internal.dispatch.SpeedEstimate;
import fanfold.client.internal.text.Format;
import fanfold.core.BadInput;
import java.time.Duration;
import java.util.List;

/** The connection to a Lambda function. It is a class apart so that local runs load no AWS code. */
final class LambdaConnection implements Connection {
  private final Setup setup;
  private final SpeedEstimate speed;
  private final LambdaBackend function;
  private final Dispatcher dispatcher;
  private final Prices prices;
  private boolean verified;

  LambdaConnection(Venue.Lambda venue, Setup setup, Round first, Forecast forecast) {
    this.setup = setup;
    prices = venue.cloud().prices();
    speed = new PriceQuote(forecast).measure(first.asBatch(), setup.catalog());
    AwsAccount account = new AwsAccount(venue.cloud());
    function = new LambdaBackend(account, setup.catalog().build());
    dispatcher = setup.dispatcherFor(function, venue.maxCostUsd());
    setup
        .listener()
        .note(
            "Calling %s, up to %s at once, with a cost cap of %s."
                .formatted(
                    account.whereabouts(),
                    Format.count(function.terms().window(), "call"),
                    Format.dollars(venue.maxCostUsd())));
  }

  @Override
  public Dispatcher dispatcher() {
    return dispatcher;
  }

  @Override
  public SpeedEstimate speed() {
    return speed;
  }

  @Override
  public void quote(Forecast forecast, double trialsDone) {
    double shareLeft = Math.max(0, 1 - trialsDone / forecast.trials());
    setup
        .listener()
        .note(
            new PriceQuote(forecast).describe(shareLeft, speed, setup.batches(), function, prices));
  }

  @Override
  public void verify(Forecast forecast) {
    if (verified) {
      return;
    }
    dispatcher.finish(List.of(RoundRequest.forProbe()));
    Duration timeout = function.deployment().timeout();
    if (forecast.eachTrial().filter(each -> each.compareTo(timeout) >= 0).isPresent()) {
      throw new BadInput(
          "each call would outlast the function's timeout of " + timeout.toSeconds() + " s");
    }
    if (function.lastHost().filter(host -> !host.fullJit()).isPresent()) {
      setup
          .listener()
          .note(
              "The function's JIT stops at C1, which makes it about four times as slow and as costly."
                  + " Redeploy with `fanfold deploy`.");
    }
    verified = true;
  }

  @Override
  public void close() {
    dispatcher.close();
    function.close();
  }
}
