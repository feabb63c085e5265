package fanfold.bench;

import fanfold.bench.Measurement.Figure;
import fanfold.bench.Measurement.Named;
import fanfold.client.backend.FunctionSettings;
import fanfold.client.backend.Prices;
import fanfold.client.internal.text.Format;
import fanfold.loopback.Conditions;
import fanfold.loopback.Endpoint;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/**
 * First runs of the real command, SDK and dispatcher, with no tuning option. They call {@link
 * ModelledFunction} over TLS, and every environment is cold.
 */
final class ModelledCloud {
  private static final int RUNS = 5;
  private static final double USD_PER_SECOND = Prices.LIST.usdPerSecond(FunctionSettings.USUAL);
  private static final Pattern QUOTE =
      Pattern.compile("Expect about .* calls?, ([\\d.]+) s and \\$([\\d.]+)");

  /** One run, with the first forecast that it printed. */
  private record Run(
      Child client, double work, int calls, double usd, double quotedSeconds, double quotedUsd) {}

  static final List<Named> ALL =
      Stream.of(Conditions.AWS, Conditions.AWS.withQuota(10))
          .flatMap(
              conditions ->
                  Stream.of(
                          "sushi search",
                          "sushi eval --games 2B",
                          "sushi search --games 10B",
                          "sushi eval --games 100B",
                          "sushi search --games 100B")
                      .limit(conditions.equals(Conditions.AWS) ? Long.MAX_VALUE : 2)
                      .map(job -> new ModelledCloud(job, conditions)))
          .map(each -> new Named(each.name(), _ -> each.measure()))
          .toList();

  private final String job;
  private final Conditions conditions;

  private ModelledCloud(String job, Conditions conditions) {
    this.job = job;
    this.conditions = conditions;
  }

  private String name() {
    return "modelled: %s, a quota of %s".formatted(job, Format.count(conditions.quota()));
  }

  private Figure measure() throws IOException, InterruptedException, GeneralSecurityException {
    ModelledFunction function = new ModelledFunction();
    Certificate certificate = Certificate.create();
    // The model shares the cores with the client, so it plays its blocks and compiles beforehand.
    run(function, certificate);
    run(function, certificate);
    List<Run> runs = new ArrayList<>();
    for (int i = 0; i < RUNS; i++) {
      runs.add(run(function, certificate));
    }
    runs.sort(Comparator.comparingDouble(run -> run.client().seconds()));
    Run median = runs.get(RUNS / 2);
    double seconds = median.client().seconds();
    return new Figure(
        Format.seconds(seconds),
        "%s cores' worth; %s calls, %s of client CPU; %s, which is %s over the work; forecast %s and %s"
            .formatted(
                Format.decimal(median.work() / seconds, 1),
                Format.count(median.calls()),
                Format.seconds(median.client().cpuSeconds()),
                Format.dollars(median.usd()),
                Format.percent(median.usd() / (median.work() * USD_PER_SECOND) - 1, 0),
                Format.seconds(median.quotedSeconds()),
                Format.dollars(median.quotedUsd())));
  }

  private Run run(ModelledFunction function, Certificate certificate)
      throws IOException, InterruptedException {
    try (Endpoint endpoint = Endpoint.overTls(function, conditions, certificate.tls())) {
      Map<String, String> environment = new HashMap<>(endpoint.clientEnvironment());
      environment.put("JAVA_OPTS", certificate.javaOptions());
      String command =
          "./fanfold %s%s --seed=1 --json --backend=lambda --out=%s"
              .formatted(
                  job,
                  job.contains("eval") ? " --order " + SushiWorkloads.orders(1).getFirst() : "",
                  Child.scratchFolder());
      Child client = Child.run(environment, command.split(" ", -1));
      MatchResult quote = QUOTE.matcher(client.errors()).results().findFirst().orElseThrow();
      return new Run(
          client,
          function.takeWork(),
          endpoint.calls(),
          JsonMapper.shared().readTree(client.output()).at("/cost/usd").asDouble(),
          Double.parseDouble(quote.group(1)),
          Double.parseDouble(quote.group(2)));
    }
  }
}
