package fanfold.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import fanfold.core.Tally;
import fanfold.core.TrialRecord;
import fanfold.core.internal.Batch;
import fanfold.core.internal.Catalog;
import fanfold.core.internal.Host;
import fanfold.core.internal.Reply;
import fanfold.core.internal.Request;
import fanfold.core.internal.Wire;
import fanfold.loopback.Bucket;
import fanfold.loopback.Function;
import fanfold.loopback.Template;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;

/**
 * A model of the function for a program whose trials take a fixed time, in which each call has a
 * core of its own. It sleeps, since starting 900 real processes would take the client's cores.
 */
final class ModelledProgram implements Function {
  /** To start a process and read its output, and to handle a call. */
  private static final Duration SET_UP = Duration.ofMillis(5);

  private final Template template = Template.read(Path.of("template.yaml"));
  private final String build = Catalog.installed().build();
  private final Bucket bucket = new Bucket();
  private final Duration eachTrial;

  ModelledProgram(Duration eachTrial) {
    this.eachTrial = eachTrial;
  }

  @Override
  public Template template() {
    return template;
  }

  @Override
  public Bucket bucket() {
    return bucket;
  }

  @Override
  public Optional<Invocation> invoke(String payload) throws InterruptedException {
    Request request = Wire.readRequest(payload.getBytes(UTF_8));
    Batch batch = request.batch();
    boolean plays = request.code().filter(bucket.objects()::containsKey).isPresent();
    long trials =
        Math.min(
            batch.trials(), Math.ceilDiv(request.limits().stopAfterMillis(), eachTrial.toMillis()));
    Duration played = plays ? eachTrial.plus(SET_UP).multipliedBy(trials) : Duration.ZERO;
    Tally tally =
        plays
            ? Tally.of(
                LongStream.range(0, trials)
                    .mapToObj(i -> recordOf(batch.firstBlock() + i))
                    .toList())
            : Tally.of(trials);
    Host host =
        new Host(
            build,
            "",
            false,
            true,
            "aarch64",
            template.memoryMb(),
            (int) template.timeout().toMillis());
    Thread.sleep(played.plus(SET_UP));
    return Optional.of(
        new Invocation(
            request.answerWith(
                new Reply(Wire.keyOf(batch), List.of(tally), played.toNanos() / 1000, host)),
            false,
            played.plus(SET_UP)));
  }

  @Override
  public void close() {}

  private TrialRecord recordOf(long trial) {
    return new TrialRecord(
        trial,
        (int) trial,
        "",
        TrialRecord.OK,
        Map.of("score", (double) trial),
        eachTrial.toMillis() / 1e3,
        "");
  }
}
