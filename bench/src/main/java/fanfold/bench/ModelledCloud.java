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
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The real command, SDK and dispatcher against {@link ModelledLambda}, with no tuning option. */
final class ModelledCloud {
  private static final double USD_PER_SECOND = 0.0000133334 * 1769 / 1024;

  private record Conditions(String name, Duration coldStart, int quota) {}

  private static final List<Conditions> CONDITIONS =
      List.of(
          new Conditions("", Duration.ZERO, 1000),
          new Conditions(", 400 ms cold starts", Duration.ofMillis(400), 1000),
          new Conditions(", a quota of 10", Duration.ZERO, 10));

  static final List<Named> ALL =
      Stream.of(
              new ModelledCloud("sushi search", "", true),
              new ModelledCloud("sushi search --games 10B", "", false),
              new ModelledCloud(
                  "sushi eval --games 2B",
                  " --order " + SushiWorkloads.orders(1).getFirst(),
                  false))
          .flatMap(
              job ->
                  CONDITIONS.stream()
                      .map(
                          each ->
                              new Named(
                                  "modelled: " + job.name + each.name(), _ -> job.measure(each))))
          .toList();

  /** Recording this takes a quarter of an hour. */
  static final List<Named> EXHAUSTIVE =
      Stream.of(new ModelledCloud("sushi search --exhaustive", "", false))
          .flatMap(
              job ->
                  CONDITIONS.stream()
                      .limit(2)
                      .map(
                          each ->
                              new Named(
                                  "modelled: " + job.name + each.name(), _ -> job.measure(each))))
          .toList();

  private final String name;
  private final String command;
  private final boolean comparedWithLocalRun;
  private @Nullable RecordedRun recorded;
  private String fingerprint = "";
  private double localSeconds;

  private ModelledCloud(String name, String options, boolean comparedWithLocalRun) {
    this.name = name;
    this.comparedWithLocalRun = comparedWithLocalRun;
    command = "./fanfold " + name + options + " --seed=1 --json";
  }

  private Figure measure(Conditions conditions) throws IOException, InterruptedException {
    RecordedRun run = recorded();
    Child client =
        onLambda(
            new ModelledLambda(run, conditions.coldStart(), conditions.quota()),
            conditions.quota(),
            "");
    JsonNode result = JsonMapper.shared().readTree(client.output());
    if (!result.get("fingerprint").asString().equals(fingerprint)) {
      throw new IllegalStateException("the modelled run took another path than the recorded one");
    }
    double usd = result.at("/cost/usd").asDouble();
    String speed =
        comparedWithLocalRun
            ? Format.decimal(client.seconds() / localSeconds, 2)
                + " times the "
                + Format.seconds(localSeconds)
                + " of a local run"
            : Format.decimal(run.seconds() / client.seconds(), 1) + " times one core";
    return new Figure(
        Format.seconds(client.seconds()),
        "%s; %s in flight, %s calls; %s, which is %s over the work"
            .formatted(
                speed,
                result.at("/calls/peakInFlight"),
                result.at("/calls/sent"),
                Format.dollars(usd),
                Format.percent(usd / (run.seconds() * USD_PER_SECOND) - 1, 0)));
  }

  private RecordedRun recorded() throws IOException, InterruptedException {
    if (recorded == null) {
      recorded = new RecordedRun(new InProcessFunction(Template.read(Path.of("template.yaml"))));
      Child client =
          onLambda(recorded, 1000, " --concurrency=" + Runtime.getRuntime().availableProcessors());
      fingerprint = JsonMapper.shared().readTree(client.output()).get("fingerprint").asString();
      // The model shares the cores with the client, so its own JIT must not be at work in a timed
      // run.
      onLambda(new ModelledLambda(recorded, Duration.ZERO, 1000), 1000, "");
      localSeconds = comparedWithLocalRun ? run(Map.of(), "").seconds() : 0;
    }
    return recorded;
  }

  private Child onLambda(Function function, int quota, String options)
      throws IOException, InterruptedException {
    try (Endpoint endpoint = new Endpoint(function, FaultScript.FAULTLESS, 0, quota)) {
      return run(endpoint.clientEnvironment(), " --backend=lambda" + options);
    }
  }

  private Child run(Map<String, String> environment, String options)
      throws IOException, InterruptedException {
    return Child.run(
        environment, (command + options + " --out=" + Child.scratchFolder()).split(" ", -1));
  }
}
