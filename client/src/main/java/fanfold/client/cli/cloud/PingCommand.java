package fanfold.client.cli.cloud;

import fanfold.client.cli.options.Converters;
import fanfold.client.cli.run.CommandContext;
import fanfold.client.cli.run.SimulatingCommand;
import fanfold.client.dispatch.Forecast;
import fanfold.client.dispatch.Round;
import fanfold.client.report.Report;
import fanfold.core.BadInput;
import fanfold.core.Counts;
import fanfold.core.internal.Ping;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Measures the fan-out itself. */
@Command(
    name = "ping",
    description = "Fans out calls that only sleep, and shows what each call costs in time.",
    footer = {"", "Example:", "  fanfold ping --calls 10 --calls 100 --calls 900 --sleep 2s"})
public final class PingCommand extends SimulatingCommand {
  private static final Duration LONGEST_SLEEP = Duration.ofMinutes(15);

  private static final int MOST_CALLS = 1_000_000;
  private static final int MOST_FAN_OUTS = 6;

  @Option(
      names = "--calls",
      paramLabel = "N",
      defaultValue = "100",
      description =
          "How many calls to make (default: ${DEFAULT-VALUE}). Repeat it to compare up to "
              + MOST_FAN_OUTS
              + " fan-outs side by side.")
  List<String> calls = new ArrayList<>();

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
    return OptionalInt.of(Collections.max(sizes()));
  }

  @Override
  protected Report play(CommandContext run) throws IOException {
    if (sleep.compareTo(LONGEST_SLEEP) > 0) {
      throw new BadInput("--sleep must be at most 15m, the longest that Lambda lets a call run");
    }
    List<Integer> sizes = sizes();
    run.session()
        .expect(
            new Forecast(
                sizes.stream().mapToDouble(size -> size).sum(), sizes.size(), Optional.of(sleep)));
    for (int i = 0; i < sizes.size(); i++) {
      String phase = i == 0 ? Ping.NAME : Ping.NAME + "-" + (i + 1);
      run.session().play(Round.of(Ping.NAME, Ping.parameters(sleep), 0, phase, sizes.get(i)));
    }
    PingReport report = new PingReport(sizes);
    run.session().store().forEachCall(report);
    return report.report(sleep);
  }

  private List<Integer> sizes() {
    List<Integer> sizes =
        calls.stream()
            .flatMap(text -> numbersIn(text.strip()))
            .map(text -> (int) Counts.parse("--calls", text, 1, MOST_CALLS))
            .toList();
    if (sizes.size() > MOST_FAN_OUTS) {
      throw new BadInput("ping compares at most " + MOST_FAN_OUTS + " fan-outs");
    }
    return sizes;
  }

  /** A value may also be a list, as in 10,100,900, unless it reads as one number, as 1,000 does. */
  private static Stream<String> numbersIn(String text) {
    if (text.matches("\\d{2,3},[1-9]\\d\\d")) {
      throw new BadInput(
          "--calls %s could be one size or two; write %s, or repeat --calls for each"
              .formatted(text, text.replace(",", "")));
    }
    return text.matches("\\d{1,3},\\d{3}|1,000,000")
        ? Stream.of(text)
        : Stream.of(text.split(",", -1));
  }
}
