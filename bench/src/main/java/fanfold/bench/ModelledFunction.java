package fanfold.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import fanfold.core.Moments;
import fanfold.core.Tally;
import fanfold.core.internal.Batch;
import fanfold.core.internal.Catalog;
import fanfold.core.internal.Host;
import fanfold.core.internal.Reply;
import fanfold.core.internal.Request;
import fanfold.core.internal.Wire;
import fanfold.loopback.Function;
import fanfold.loopback.Template;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.stream.IntStream;

/**
 * A model of the function for Sushi Go's {@code fourteen}, in which each call has a core of its
 * own. A call sleeps for as long as its games would take. It answers with one real block, counted
 * once for each of its blocks, so the client has real tallies to read and a search can go on.
 */
final class ModelledFunction implements Function {
  // Games a second, on a core that is slower than the benchmark's and has no AVX-512.
  private static final double ONE_ORDER = 25e6;
  private static final double SHARED_DEALS = 80e6;
  private static final int ORDERS_THAT_SHARE = 32;

  private static final Duration SET_UP = Duration.ofMillis(3);

  /** In a paired round, a tally also depends on the first candidate. */
  private record Key(
      String phase,
      Map<String, String> parameters,
      Map<String, String> candidate,
      Object baseline) {}

  private final Catalog catalog = Catalog.installed();
  private final Template template = Template.read(Path.of("template.yaml"));
  private final Map<Key, Tally> firstBlocks = new ConcurrentHashMap<>();

  private final DoubleAdder work = new DoubleAdder();

  @Override
  public Template template() {
    return template;
  }

  /** The seconds of one core that the calls have played since this was last asked. */
  double takeWork() {
    return work.sumThenReset();
  }

  @Override
  public Optional<Invocation> invoke(String payload) throws InterruptedException {
    Instant start = Instant.now();
    Request request = Wire.readRequest(payload.getBytes(UTF_8));
    Batch batch = request.batch();
    int blockSize =
        catalog.blockSize(batch.withCandidates(batch.candidates().subList(0, 1), false));
    double blockSeconds = blockSize * secondsPerTrial(batch);
    long blocks =
        Math.min(
            Math.ceilDiv(batch.trials(), blockSize),
            (long) Math.ceil(request.limits().stopAfterMillis() / 1e3 / blockSeconds));
    long trials = Math.min(batch.trials(), blocks * blockSize);
    List<Tally> tallies =
        firstBlocksOf(batch, blockSize).stream().map(one -> times(one, blocks, trials)).toList();
    Duration played = Duration.ofNanos((long) (1e9 * blocks * blockSeconds));
    Host host =
        new Host(
            catalog.build(),
            "",
            false,
            true,
            "aarch64",
            template.memoryMb(),
            (int) template.timeout().toMillis());
    String reply =
        request.answerWith(new Reply(Wire.keyOf(batch), tallies, played.toNanos() / 1000, host));
    Duration billed = played.plus(SET_UP);
    work.add(blocks * blockSeconds);
    Thread.sleep(billed.minus(start.until(Instant.now())));
    return Optional.of(new Invocation(reply, false, billed));
  }

  @Override
  public void close() {}

  /** The orders of a call share the dealing, and each adds its own play. */
  private static double secondsPerTrial(Batch batch) {
    double playing = (ORDERS_THAT_SHARE / SHARED_DEALS - 1 / ONE_ORDER) / (ORDERS_THAT_SHARE - 1);
    return 1 / ONE_ORDER + (batch.candidates().size() - 1) * playing;
  }

  private List<Tally> firstBlocksOf(Batch batch, int blockSize) {
    List<Key> keys =
        IntStream.range(0, batch.candidates().size())
            .mapToObj(
                i ->
                    new Key(
                        batch.phase(),
                        batch.parameters(),
                        batch.candidates().get(i),
                        batch.paired() && i > 0 ? batch.candidates().getFirst() : ""))
            .toList();
    if (!firstBlocks.keySet().containsAll(keys)) {
      Iterator<Tally> played = catalog.run(batch.withRange(0, blockSize)).iterator();
      keys.forEach(key -> firstBlocks.put(key, played.next()));
    }
    return keys.stream().map(key -> requireNonNull(firstBlocks.get(key))).toList();
  }

  /** A short last block counts as a whole one, so only the count of trials is exact. */
  private static Tally times(Tally one, long blocks, long trials) {
    Map<String, List<Long>> counts = new HashMap<>(one.counts());
    counts.replaceAll((_, row) -> row.stream().map(count -> count * blocks).toList());
    BigDecimal factor = BigDecimal.valueOf(blocks);
    Map<String, Moments> moments = new HashMap<>(one.moments());
    moments.replaceAll(
        (_, each) ->
            new Moments(
                each.count() * blocks,
                each.sum().multiply(factor),
                each.squares().multiply(factor)));
    return new Tally(trials, counts, moments);
  }
}
