package fanfold.bench;

import fanfold.bench.Measurement.Figure;
import fanfold.bench.Measurement.Named;
import fanfold.client.report.Format;
import fanfold.loopback.Endpoint;
import fanfold.loopback.Function;
import fanfold.loopback.InProcess;
import fanfold.loopback.Script;
import fanfold.loopback.Template;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The client against the loopback endpoint, which runs here and so adds nothing to its CPU time.
 */
final class FanOut {
  private static final int CALLS = 3000;
  private static final Template TEMPLATE = Template.read(Path.of("template.yaml"));

  static final List<Named> ALL = List.of(new Named("fan-out: 3,000 calls", _ -> overlap()));

  private FanOut() {}

  private static Figure overlap() throws IOException, InterruptedException {
    try (Function function = new InProcess(TEMPLATE);
        Endpoint endpoint = new Endpoint(function, Script.FAULTLESS)) {
      Map<String, String> environment = new HashMap<>(endpoint.clientEnvironment());
      environment.put("JAVA_OPTS", "-Xmx512m");
      Child client =
          Child.run(
              environment,
              "./fanfold",
              "ping",
              "--calls=" + CALLS,
              "--concurrency=" + CALLS,
              "--sleep=10s",
              "--max-cost=5",
              "--out=" + Child.scratchFolder());
      return new Figure(
          Format.decimal(1000 * client.cpuSeconds() / CALLS, 2) + " ms",
          "client CPU a call, start-up included; the endpoint had %s open at once"
              .formatted(Format.count(endpoint.peakInFlight())));
    }
  }
}
