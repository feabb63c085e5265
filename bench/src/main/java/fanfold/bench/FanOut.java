package fanfold.bench;

import fanfold.bench.Measurement.Figure;
import fanfold.bench.Measurement.Named;
import fanfold.client.internal.text.Format;
import fanfold.loopback.Endpoint;
import fanfold.loopback.FaultScript;
import fanfold.loopback.Function;
import fanfold.loopback.InProcessFunction;
import fanfold.loopback.Template;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;

/**
 * The client against the loopback endpoint, which runs here and so adds nothing to its CPU time.
 */
final class FanOut {
  private static final int CALLS = 3000;
  private static final String PASSWORD = "loopback";

  static final List<Named> ALL =
      List.of(
          new Named(
              "fan-out: 3,000 calls",
              _ -> overlap(new Endpoint(function(), FaultScript.FAULTLESS), "")),
          new Named("fan-out: 3,000 calls over TLS", _ -> overTls()),
          new Named("fan-out: 3,000 calls of a simulation", _ -> simulation()),
          new Named("fan-out: a million batches in a 32 MB heap", _ -> million()));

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

  /** Unlike a ping, this also plays here for its forecast. */
  private static Figure simulation() throws IOException, InterruptedException {
    try (Endpoint endpoint = new Endpoint(function(), FaultScript.FAULTLESS)) {
      ping(endpoint.clientEnvironment(), "--calls=1 --sleep=0");
      Child client =
          fanfold(
              endpoint.clientEnvironment(),
              "dice --event=8 --games=10M --backend=lambda --batches=" + CALLS);
      return new Figure(cpuOfACall(client), "client CPU a call, start-up and forecast included");
    }
  }

  private static String cpuOfACall(Child client) {
    return Format.decimal(1000 * client.cpuSeconds() / CALLS, 2) + " ms";
  }

  private static Figure overTls()
      throws IOException, InterruptedException, GeneralSecurityException {
    Path store = Path.of(Child.scratchFolder(), "localhost.p12");
    Child.run(
        Map.of(),
        System.getProperty("java.home") + "/bin/keytool",
        "-genkeypair",
        "-keyalg",
        "RSA",
        "-keysize",
        "2048",
        "-dname",
        "CN=localhost",
        "-ext",
        "san=dns:localhost",
        "-storepass",
        PASSWORD,
        "-keystore",
        store.toString());
    KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
    keys.init(KeyStore.getInstance(store.toFile(), PASSWORD.toCharArray()), PASSWORD.toCharArray());
    SSLContext tls = SSLContext.getInstance("TLS");
    tls.init(keys.getKeyManagers(), null, null);
    return overlap(
        Endpoint.overTls(function(), tls),
        "-Djavax.net.ssl.trustStore=%s -Djavax.net.ssl.trustStorePassword=%s"
            .formatted(store, PASSWORD));
  }

  private static Figure million() throws IOException, InterruptedException {
    Child client = ping(Map.of("JAVA_OPTS", "-Xmx32m"), "--backend=local --calls=1M --sleep=0");
    return new Figure(Format.seconds(client.seconds()), "with journal and report");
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
