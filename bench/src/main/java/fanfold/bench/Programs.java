package fanfold.bench;

import fanfold.bench.Measurement.Figure;
import fanfold.bench.Measurement.Named;
import fanfold.client.internal.text.Format;
import fanfold.loopback.Conditions;
import fanfold.loopback.Endpoint;
import fanfold.loopback.InProcessFunction;
import fanfold.loopback.Template;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Outside programs through the launcher: beside {@code xargs} here, and on a model of Lambda. */
final class Programs {
  private static final int RUNS = 3;
  private static final String SOLVER = "bench/target/solver";

  /**
   * A new environment also fetches the manifest and the program, which S3 is taken to serve in 50
   * ms each.
   */
  private static final Conditions WITH_FETCH =
      new Conditions(
          Conditions.AWS.quota(),
          Conditions.AWS.coldStart().plusMillis(100),
          Conditions.AWS.roundTrip());

  static final List<Named> ALL =
      List.of(
          new Named("program: 300 trials of about 100 ms", _ -> besideXargs(6_000_000, 300)),
          new Named("program: 1,000 trials of about 30 ms", _ -> besideXargs(1_800_000, 1_000)),
          new Named("program: 3,000 trials of about 10 ms", _ -> besideXargs(600_000, 3_000)),
          new Named("program: 10,000 trials of about 1 ms", _ -> besideXargs(40_000, 10_000)),
          new Named("program, modelled: 2,000 trials of 2 s, a first run", _ -> firstRun()),
          new Named("program, modelled: a run after an edit", _ -> afterAnEdit()));

  private Programs() {}

  /** The two take turns, and each time includes the start. Only Fanfold reads the output. */
  private static Figure besideXargs(int steps, int trials)
      throws IOException, InterruptedException {
    build(0);
    String xargs =
        "seq %s | xargs -P %s -I {} %s {} 200 %s >/dev/null 2>&1"
            .formatted(trials, Runtime.getRuntime().availableProcessors(), SOLVER, steps);
    double[] ours = new double[RUNS];
    double[] theirs = new double[RUNS];
    for (int i = 0; i < RUNS; i++) {
      theirs[i] = Child.run(Map.of(), "sh", "-c", xargs).seconds();
      ours[i] = run(Map.of(), SOLVER + " {seed} 200 " + steps, trials, "local").seconds();
    }
    return new Figure(
        Format.roughly(trials / median(ours)) + "/s",
        Format.decimal(median(theirs) / median(ours), 2) + " of xargs -P");
  }

  /** The real command uploads the program and calls a {@link ModelledProgram}. */
  private static Figure firstRun()
      throws IOException, InterruptedException, GeneralSecurityException {
    build(0);
    Certificate certificate = Certificate.create();
    List<Child> runs = new ArrayList<>();
    // The first of these only has the JIT compile the endpoint.
    for (int i = 0; i <= RUNS; i++) {
      try (Endpoint endpoint =
          Endpoint.overTls(
              new ModelledProgram(Duration.ofSeconds(2)), WITH_FETCH, certificate.tls())) {
        runs.add(run(environmentFor(endpoint, certificate), SOLVER + " {seed}", 2_000, "lambda"));
      }
    }
    Child median =
        runs.stream()
            .skip(1)
            .sorted(Comparator.comparingDouble(Child::seconds))
            .toList()
            .get(RUNS / 2);
    JsonNode result = JsonMapper.shared().readTree(median.output());
    return new Figure(
        Format.decimal(median.seconds(), 1) + " s",
        "%s calls, %s"
            .formatted(
                Format.count(result.at("/calls/sent").asLong()),
                Format.dollars(result.at("/cost/usd").asDouble())));
  }

  /**
   * A run of one instant trial is nothing but its start. The real handler fetches and starts the
   * program.
   */
  private static Figure afterAnEdit()
      throws IOException, InterruptedException, GeneralSecurityException {
    Certificate certificate = Certificate.create();
    double[] edited = new double[RUNS + 2];
    double[] unchanged = new double[RUNS + 2];
    try (Endpoint endpoint =
        Endpoint.overTls(
            new InProcessFunction(Template.read(Path.of("template.yaml"))),
            WITH_FETCH,
            certificate.tls())) {
      for (int i = 0; i < edited.length; i++) {
        build(i);
        edited[i] =
            run(environmentFor(endpoint, certificate), SOLVER + " {seed} 1 1", 1, "lambda")
                .seconds();
        unchanged[i] =
            run(environmentFor(endpoint, certificate), SOLVER + " {seed} 1 1", 1, "lambda")
                .seconds();
      }
    }
    return new Figure(
        Format.decimal(median(edited) - median(unchanged), 2) + " s later",
        "than one without, which takes " + Format.seconds(median(unchanged)));
  }

  private static Map<String, String> environmentFor(Endpoint endpoint, Certificate certificate) {
    Map<String, String> environment = new HashMap<>(endpoint.clientEnvironment());
    environment.put("JAVA_OPTS", certificate.javaOptions());
    return environment;
  }

  private static Child run(
      Map<String, String> environment, String program, int trials, String backend)
      throws IOException, InterruptedException {
    return Child.run(
        environment,
        "./fanfold",
        "run",
        "--program",
        program,
        "--trials=" + trials,
        "--seed=1",
        "--json",
        "--backend=" + backend,
        "--out=" + Child.scratchFolder());
  }

  /** Another build ID makes another file, as an edit does. */
  static void build(int edit) throws IOException, InterruptedException {
    Child.run(
        Map.of(),
        System.getenv().getOrDefault("CC", "cc"),
        "-O2",
        "-static",
        "-Wl,--build-id=0x%08x".formatted(edit),
        "-o",
        SOLVER,
        "examples/solver/solver.c",
        "-lm");
  }

  private static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }
}
