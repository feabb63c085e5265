package fanfold.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import fanfold.core.Moments;
import fanfold.core.Tally;
import fanfold.core.internal.Batch;
import fanfold.core.internal.Host;
import fanfold.core.internal.Reply;
import fanfold.core.internal.Wire;
import fanfold.loopback.Function;
import fanfold.loopback.Template;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Plays a command's calls for real, and keeps what each round came to and how long its blocks took.
 * The same command can then be answered without playing, however it cuts its rounds.
 */
final class RecordedRun implements Function {
  private record RoundKey(String simulation, Map<String, String> parameters, String phase) {
    static RoundKey of(Batch batch) {
      return new RoundKey(batch.simulation(), batch.parameters(), batch.phase());
    }
  }

  /** In a paired round, a tally also depends on the first candidate. */
  private record CandidateKey(
      RoundKey round, Map<String, String> candidate, Optional<Map<String, String>> pairedWith) {
    static CandidateKey of(Batch batch, int index) {
      return new CandidateKey(
          RoundKey.of(batch),
          batch.candidates().get(index),
          Optional.of(batch.candidates().getFirst()).filter(_ -> batch.paired() && index > 0));
    }
  }

  private record Work(double seconds, double trials) {
    Work plus(Work other) {
      return new Work(seconds + other.seconds, trials + other.trials);
    }
  }

  private final Function real;
  private final Map<RoundKey, Work> work = new ConcurrentHashMap<>();
  private final Map<CandidateKey, Tally> totals = new ConcurrentHashMap<>();
  private final Set<List<Object>> counted = ConcurrentHashMap.newKeySet();
  private volatile @Nullable Host host;

  RecordedRun(Function real) {
    this.real = real;
  }

  @Override
  public Template template() {
    return real.template();
  }

  @Override
  public Optional<Invocation> invoke(String payload) throws InterruptedException {
    Optional<Invocation> invocation = real.invoke(payload);
    Batch batch = Wire.readRequest(payload.getBytes(UTF_8)).batch();
    Reply reply = Wire.read(invocation.orElseThrow().body().getBytes(UTF_8), Reply.class);
    host = reply.host();
    double trials = reply.tallies().stream().mapToDouble(Tally::trials).sum();
    work.merge(RoundKey.of(batch), new Work(reply.workMicros() / 1e6, trials), Work::plus);
    for (int i = 0; i < batch.candidates().size(); i++) {
      CandidateKey key = CandidateKey.of(batch, i);
      if (counted.add(List.of(key, batch.firstBlock()))) {
        totals.merge(key, reply.tallies().get(i), Tally::plus);
      }
    }
    return invocation;
  }

  @Override
  public void close() {}

  /** The seconds of one core that all blocks took. */
  double seconds() {
    return work.values().stream().mapToDouble(Work::seconds).sum();
  }

  /** How long one trial of all the batch's candidates takes. */
  double secondsPerTrial(Batch batch) {
    Work round = requireNonNull(work.get(RoundKey.of(batch)));
    return round.seconds() / round.trials() * batch.candidates().size();
  }

  Host host() {
    return requireNonNull(host);
  }

  /** The batch with a round's first block gets all its sums, so the round adds up as it did. */
  List<Tally> talliesOf(Batch batch, long trials) {
    return IntStream.range(0, batch.candidates().size())
        .mapToObj(i -> requireNonNull(totals.get(CandidateKey.of(batch, i))))
        .map(total -> batch.firstBlock() == 0 ? total : zeroed(total))
        .map(sums -> new Tally(trials, sums.counts(), sums.moments()))
        .toList();
  }

  /** It keeps the names, so that the client has as many fields to read as in a real reply. */
  private static Tally zeroed(Tally tally) {
    Map<String, List<Long>> counts = new HashMap<>(tally.counts());
    // A row of survivors is only in the reply for its own block.
    counts.keySet().removeIf(name -> name.startsWith("survivors-"));
    counts.replaceAll((_, row) -> Collections.nCopies(row.size(), 0L));
    Map<String, Moments> moments = new HashMap<>(tally.moments());
    moments.replaceAll((_, _) -> Moments.NONE);
    return new Tally(0, counts, moments);
  }
}
