package fanfold.bench;

import fanfold.bench.Measurement.Figure;
import fanfold.bench.Measurement.Named;
import fanfold.client.backend.FunctionSettings;
import fanfold.client.backend.Prices;
import fanfold.client.internal.text.Format;
import fanfold.loopback.Endpoint;
import fanfold.loopback.FaultScript;
import fanfold.loopback.Function;
import fanfold.loopback.InProcessFunction;
import fanfold.loopback.Template;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The real command, SDK and dispatcher against {@link ModelledLambda}, with no tuning option. */
final class ModelledCloud {
  private static final double USD_PER_SECOND = Prices.LIST.usdPerSecond(FunctionSettings.USUAL);

  /** The figures are the medians of so many runs. */
  private record Conditions(String name, Duration coldStart, int quota, int runs) {}

  /** One modelled run. The calls in flight are counted at the endpoint. */
  private record Run(double seconds, int inFlight, int calls, double usd) {}

  private static final List<Conditions> CONDITIONS =
      List.of(
          new Conditions("", Duration.ZERO, 1000, 7),
          new Conditions(", 400 ms cold starts", Duration.ofMillis(400), 1000, 1),
          new Conditions(", a quota of 10", Duration.ZERO, 10, 1));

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

  /** Recording this takes about ten minutes. */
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

  private ModelledCloud(String name, String options, boolean comparedWithLocalRun) {
    this.name = name;
    this.comparedWithLocalRun = comparedWithLocalRun;
    command = "./fanfold " + name + options + " --seed=1 --json";
  }

  private Figure measure(Conditions conditions) throws IOException, InterruptedException {
    double work = recorded().seconds();
    List<Run> runs = new ArrayList<>();
    List<Child> localRuns = new ArrayList<>();
    for (int i = 0; i < conditions.runs(); i++) {
      runs.add(modelled(conditions));
      if (comparedWithLocalRun) {
        localRuns.add(run(Map.of(), ""));
      }
    }
    double seconds = median(runs, Run::seconds);
    double usd = median(runs, Run::usd);
    String speed =
        Format.decimal(work / seconds, 1) + " times one core, at " + Format.seconds(work);
    if (comparedWithLocalRun) {
      double local = median(localRuns, Child::seconds);
      speed =
          Format.decimal(seconds / local, 2)
              + " times the "
              + Format.seconds(local)
              + " of a local run";
    }
    return new Figure(
        Format.seconds(seconds),
        "%s; %s in flight, %s calls; %s, which is %s over the work"
            .formatted(
                speed,
                (int) median(runs, Run::inFlight),
                (int) median(runs, Run::calls),
                Format.dollars(usd),
                Format.percent(usd / (work * USD_PER_SECOND) - 1, 0)));
  }

  private Run modelled(Conditions conditions) throws IOException, InterruptedException {
    Function model = new ModelledLambda(recorded(), conditions.coldStart(), conditions.quota());
    try (Endpoint endpoint = new Endpoint(model, FaultScript.FAULTLESS, 0, conditions.quota())) {
      Child client = run(endpoint.clientEnvironment(), " --backend=lambda");
      JsonNode result = JsonMapper.shared().readTree(client.output());
      if (!result.get("fingerprint").asString().equals(fingerprint)) {
        throw new IllegalStateException("the modelled run took another path than the recorded one");
      }
      return new Run(
          client.seconds(),
          endpoint.peakInFlight(),
          endpoint.calls(),
          result.at("/cost/usd").asDouble());
    }
  }

  private static <T> double median(List<T> runs, ToDoubleFunction<T> figure) {
    return runs.stream().mapToDouble(figure).sorted().toArray()[runs.size() / 2];
  }

  private RecordedRun recorded() throws IOException, InterruptedException {
    if (recorded == null) {
      Function real = new InProcessFunction(Template.read(Path.of("template.yaml")));
      // A deployed function is warmed up before its snapshot, so the JIT's start is not recorded.
      new ModelledCloud("sushi search", "", false).playOn(real);
      recorded = new RecordedRun(real);
      fingerprint =
          JsonMapper.shared().readTree(playOn(recorded).output()).get("fingerprint").asString();
      // The model shares the cores with the client, so its own JIT must not be at work in a timed
      // run.
      for (int i = 0; i < 3; i++) {
        modelled(CONDITIONS.getFirst());
      }
    }
    return recorded;
  }

  /** Plays the job for real, with one call for each core. */
  private Child playOn(Function real) throws IOException, InterruptedException {
    try (Endpoint endpoint = new Endpoint(real, FaultScript.FAULTLESS)) {
      return run(
          endpoint.clientEnvironment(),
          " --backend=lambda --concurrency=" + Runtime.getRuntime().availableProcessors());
    }
  }

  private Child run(Map<String, String> environment, String options)
      throws IOException, InterruptedException {
    return Child.run(
        environment, (command + options + " --out=" + Child.scratchFolder()).split(" ", -1));
  }
}
