package fanfold.bench;

import fanfold.bench.Measurement.Figure;
import fanfold.bench.Measurement.Named;
import fanfold.client.internal.text.Format;
import fanfold.loopback.Conditions;
import fanfold.loopback.Endpoint;
import fanfold.loopback.Function;
import fanfold.loopback.InProcessFunction;
import fanfold.loopback.Template;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The client against the loopback endpoint, which runs here and so adds nothing to its CPU time.
 */
final class FanOut {
  private static final int CALLS = 3000;
  private static final Conditions ROOMY = Conditions.INSTANT.withQuota(2 * CALLS);

  static final List<Named> ALL =
      List.of(
          new Named("fan-out: 3,000 calls", _ -> overTls(FanOut::overlap)),
          new Named("fan-out: a warm call of a simulation", _ -> overTls(FanOut::warmCall)));

  /** Measures a client that has these JVM options, and closes the endpoint. */
  private interface Client {
    Figure measure(Endpoint endpoint, String javaOptions) throws IOException, InterruptedException;
  }

  private FanOut() {}

  private static Figure overlap(Endpoint endpoint, String javaOptions)
      throws IOException, InterruptedException {
    try (endpoint) {
      Map<String, String> environment = new HashMap<>(endpoint.clientEnvironment());
      environment.put("JAVA_OPTS", "-Xmx512m " + javaOptions);
      // The first cloud command after a build fills the start-up cache.
      ping(environment, "--calls=1 --sleep=0");
      Child client =
          ping(
              environment,
              "--calls=%1$s --concurrency=%1$s --sleep=10s --max-cost=5".formatted(CALLS));
      return new Figure(
          cpuOfACall(client),
          "client CPU a call, start-up included; %s were open at once"
              .formatted(Format.count(endpoint.peakInFlight())));
    }
  }

  /** The difference between a long run and a short one leaves out the start and the forecast. */
  private static Figure warmCall(Endpoint endpoint, String javaOptions)
      throws IOException, InterruptedException {
    try (endpoint) {
      Map<String, String> environment = new HashMap<>(endpoint.clientEnvironment());
      environment.put("JAVA_OPTS", javaOptions);
      ping(environment, "--calls=1 --sleep=0");
      String command =
          "sushi eval --order=%s --games=100M --backend=lambda --batches="
              .formatted(SushiWorkloads.orders(1).getFirst());
      Child brief = fanfold(environment, command + CALLS);
      Child longer = fanfold(environment, command + 4 * CALLS);
      double seconds = (longer.cpuSeconds() - brief.cpuSeconds()) / (3 * CALLS);
      return new Figure(
          Format.decimal(1000 * seconds, 2) + " ms",
          "client CPU a call after the first 3,000, which took %s each with the start"
              .formatted(cpuOfACall(brief)));
    }
  }

  private static String cpuOfACall(Child client) {
    return Format.decimal(1000 * client.cpuSeconds() / CALLS, 2) + " ms";
  }

  private static Figure overTls(Client client)
      throws IOException, InterruptedException, GeneralSecurityException {
    Certificate certificate = Certificate.create();
    return client.measure(
        Endpoint.overTls(function(), ROOMY, certificate.tls()), certificate.javaOptions());
  }

  private static Child ping(Map<String, String> environment, String options)
      throws IOException, InterruptedException {
    return fanfold(environment, "ping " + options);
  }

  private static Child fanfold(Map<String, String> environment, String arguments)
      throws IOException, InterruptedException {
    String command = "./fanfold " + arguments + " --out=" + Child.scratchFolder();
    return Child.run(environment, command.split(" ", -1));
  }

  private static Function function() {
    return new InProcessFunction(Template.read(Path.of("template.yaml")));
  }
}
