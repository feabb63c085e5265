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
import java.util.List;
import java.util.Map;

/** What a new process of the function loses on its first batch, which the user pays for. */
final class ColdStart {
  private static final Batch BATCH =
      Batch.of(
          SushiGo.NAME,
          Map.of("order", SushiWorkloads.orders(1).getFirst()),
          1,
          "bench",
          20_000_000);

  static final List<Named> ALL =
      List.of(
          new Named("function: first batch, no warm-up", _ -> firstBatch("on-demand")),
          new Named(
              "function: first batch, warmed up as for a snapshot", _ -> firstBatch("snap-start")));

  private ColdStart() {}

  private static Figure firstBatch(String initialization) throws InterruptedException {
    Template template =
        Template.read(Path.of("template.yaml"))
            .withTimeout(Duration.ofMinutes(2))
            .withVariable("AWS_LAMBDA_INITIALIZATION_TYPE", initialization);
    try (Function function = new SandboxPool(template, 1)) {
      double first = secondsOfWork(function);
      secondsOfWork(function);
      return new Figure(
          Format.decimal(first, 2) + " s",
          "for 20M games; the third batch took "
              + Format.decimal(secondsOfWork(function), 2)
              + " s");
    }
  }

  private static double secondsOfWork(Function function) throws InterruptedException {
    String reply = function.invoke(Wire.write(BATCH)).orElseThrow().body();
    return Wire.read(reply.getBytes(UTF_8), Reply.class).workMicros() / 1e6;
  }
}
