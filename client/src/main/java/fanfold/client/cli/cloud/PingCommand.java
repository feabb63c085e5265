package fanfold.client.cli.cloud;

import fanfold.client.cli.common.CommandContext;
import fanfold.client.cli.common.Converters;
import fanfold.client.cli.common.SimulatingCommand;
import fanfold.client.diagnostics.PingStatistics;
import fanfold.client.dispatch.Forecast;
import fanfold.client.dispatch.Round;
import fanfold.client.internal.text.Format;
import fanfold.client.report.Report;
import fanfold.client.report.Section;
import fanfold.core.BadInput;
import fanfold.core.internal.Ping;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Measures the fan-out itself. */
@Command(
    name = "ping",
    description = "Fans out calls that only sleep, and shows what each call costs in time.",
    footer = {"", "Example:", "  fanfold ping --calls 900 --sleep 2s"})
public final class PingCommand extends SimulatingCommand {
  private static final Duration LONGEST_SLEEP = Duration.ofMinutes(15);

  static final class Calls extends Converters.Whole {
    Calls() {
      super(1, 1_000_000);
    }
  }

  @Option(
      names = "--calls",
      paramLabel = "N",
      defaultValue = "100",
      converter = Calls.class,
      description = "How many calls to make (default: ${DEFAULT-VALUE}).")
  int calls;

  @Option(
      names = "--sleep",
      paramLabel = "TIME",
      defaultValue = "1s",
      converter = Converters.Time.class,
      description = "How long each call sleeps (default: ${DEFAULT-VALUE}).")
  Duration sleep = Duration.ZERO;

  @Override
  protected boolean runsOnLambdaByDefault() {
    return true;
  }

  @Override
  protected boolean alwaysKeepsFolder() {
    return true;
  }

  @Override
  protected OptionalInt batches() {
    if (super.batches().isPresent()) {
      throw new BadInput("ping takes its number of batches from --calls");
    }
    return OptionalInt.of(calls);
  }

  @Override
  protected Report play(CommandContext run) throws IOException {
    if (sleep.compareTo(LONGEST_SLEEP) > 0) {
      throw new BadInput("--sleep must be at most 15m, the longest that Lambda lets a call run");
    }
    run.session().expect(new Forecast(calls, 1, Optional.of(sleep)));
    run.session().play(Round.of(Ping.NAME, Ping.parameters(sleep), 0, Ping.NAME, calls));

    PingStatistics statistics = new PingStatistics();
    run.session().store().forEachCall(statistics);
    Map<String, Long> percentiles = statistics.overheadMillis();
    return new Report(
            "%s that slept %s each"
                .formatted(Format.count(calls, "call"), Format.seconds(sleep.toMillis() / 1e3)))
        .say("Distinct environments: " + Format.count(statistics.environments()))
        .say("Overhead, which is a call's time less its sleep:")
        .add(
            new Section.Table(
                List.copyOf(percentiles.keySet()),
                List.of(
                    percentiles.values().stream().map(ms -> Format.count(ms) + " ms").toList())))
        .put("environments", statistics.environments())
        .put("overheadMillis", percentiles);
  }
}
