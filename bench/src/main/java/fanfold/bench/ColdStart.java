package fanfold.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import fanfold.bench.Measurement.Figure;
import fanfold.bench.Measurement.Named;
import fanfold.client.internal.text.Format;
import fanfold.core.internal.Batch;
import fanfold.core.internal.Reply;
import fanfold.core.internal.Wire;
import fanfold.games.sushigo.SushiGo;
import fanfold.loopback.Function;
import fanfold.loopback.SandboxPool;
import fanfold.loopback.Template;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What a new process of the function loses on its first batches, which the user pays for. */
final class ColdStart {
  private static final List<String> ORDERS = SushiWorkloads.orders(16);
  private static final List<Batch> BATCHES =
      List.of(
          Batch.of(SushiGo.NAME, Map.of("order", ORDERS.getFirst()), 1, "bench", 20_000_000),
          Batch.of(SushiGo.NAME, Map.of(), 1, "bench", 4_000_000)
              .withCandidates(ORDERS.stream().map(order -> Map.of("order", order)).toList(), true),
          regulars("original"),
          regulars("party:points-platter"));

  static final List<Named> ALL =
      List.of(
          new Named("function: first batches, no warm-up", _ -> firstBatches("on-demand")),
          new Named(
              "function: first batches, warmed up as for a snapshot",
              _ -> firstBatches("snap-start")));

  private ColdStart() {}

  private static Batch regulars(String rules) {
    return Batch.of(
        SushiGo.NAME,
        Map.of("rules", rules, "players", "4", "order", "regular", "opponents", "regular"),
        1,
        "bench",
        16_384);
  }

  private static Figure firstBatches(String initialization) throws InterruptedException {
    Template template =
        Template.read(Path.of("template.yaml"))
            .withTimeout(Duration.ofMinutes(2))
            .withVariable("AWS_LAMBDA_INITIALIZATION_TYPE", initialization);
    try (Function function = new SandboxPool(template, 1)) {
      String first = secondsOfWork(function);
      secondsOfWork(function);
      return new Figure(
          first,
          "for one order, 16 paired orders, original and a Party menu; the third time, "
              + secondsOfWork(function));
    }
  }

  private static String secondsOfWork(Function function) throws InterruptedException {
    List<String> times = new ArrayList<>();
    for (Batch batch : BATCHES) {
      String reply = function.invoke(Wire.write(batch)).orElseThrow().body();
      times.add(
          Format.decimal(Wire.read(reply.getBytes(UTF_8), Reply.class).workMicros() / 1e6, 2));
    }
    return String.join(", ", times) + " s";
  }
}
