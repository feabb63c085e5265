package fanfold.client.internal.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.util.Objects.requireNonNullElseGet;

import fanfold.client.dispatch.CallRecord;
import fanfold.client.dispatch.Round;
import fanfold.client.dispatch.RunStoppedException;
import fanfold.client.internal.dispatch.Journal;
import fanfold.client.internal.dispatch.RoundProgress;
import fanfold.client.internal.dispatch.Slice;
import fanfold.client.internal.rounds.Batches;
import fanfold.core.BadInput;
import fanfold.core.Tally;
import fanfold.core.internal.Batch;
import fanfold.core.internal.Catalog;
import fanfold.core.internal.DataStore;
import fanfold.core.internal.ExactValues;
import fanfold.core.internal.Wire;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A journal of JSON lines, which is only appended to while it is open. A line that a crash or a
 * full disk tore is passed over, so its work is done again.
 */
public final class FileJournal implements Journal, AutoCloseable {
  /** A batch that another build played, and what it came to. */
  private record Sample(Batch batch, JournalEntry.Finished finished) {}

  private final Map<JournalEntry.RoundKey, RoundProgress> rounds = new HashMap<>();
  private final Map<JournalEntry.RoundKey, JournalEntry.Finished> fromOtherBuilds = new HashMap<>();
  // Hashing a round for each of its calls would cost as much as sending the call.
  private final IdentityHashMap<Round, JournalEntry.RoundKey> keysOfActiveRounds =
      new IdentityHashMap<>();
  private final Set<JournalEntry.RoundKey> finishedBefore = new HashSet<>();
  private final Path file;
  private final Catalog catalog;
  private final OutputStream out;
  private final JournalCompactor compactor;

  private @Nullable Sample sample;
  private double spentUsd;
  private boolean mayBeTorn;
  private boolean sealed;
  private boolean startedOver;

  public FileJournal(Path file, Catalog catalog) throws IOException {
    this.file = file;
    this.catalog = catalog;
    compactor = new JournalCompactor(file);
    out = Files.newOutputStream(file, CREATE, APPEND);
    mayBeTorn = Files.size(file) > 0;
    forEachEntry(file, "", this::recall);
    rounds.keySet().stream()
        .filter(key -> progressOf(key).isComplete())
        .forEach(finishedBefore::add);
  }

  /** Whether another build played any of the work. Ask before the first round. */
  boolean hasWorkOfOtherBuilds() {
    return !fromOtherBuilds.isEmpty();
  }

  /** From now on, refuses any round that is not finished already. */
  synchronized void seal() {
    sealed = true;
  }

  @Override
  public double spentUsd() {
    return spentUsd;
  }

  @Override
  public synchronized RoundProgress progressOf(Round round) {
    JournalEntry.RoundKey key = JournalEntry.RoundKey.of(round);
    if (sealed && !finishedBefore.contains(key)) {
      throw new BadInput(
          file.getParent()
              + " holds the result of another version of Fanfold, and this one cannot work out the"
              + " missing part from its journal. Read the files that are left, or start a new run");
    }
    Optional<Round> shorter =
        rounds.containsKey(key) ? Optional.empty() : finishedBeginningOf(round);
    Round known = shorter.orElse(round);
    JournalEntry.Finished foreign =
        fromOtherBuilds.remove(shorter.map(JournalEntry.RoundKey::of).orElse(key));
    // A program's trials are not replayed as a check, since it may not repeat its output.
    if (foreign != null && catalog.program(round.simulation()).isEmpty()) {
      sample = new Sample(foreign.slice().of(known, catalog.blockSize(Batches.of(known))), foreign);
    }
    // If this build gets other tallies from a data file, the earlier one may have misread it. The
    // run then starts over, and neither mixes the results nor stops.
    if (sample != null && !sealed && readsData(round)) {
      Sample old = sample;
      sample = null;
      if (!hasSameTallies(old)) {
        JournalEntry entry = new JournalEntry.StartedOver(catalog.build());
        append(entry);
        recall(entry);
        startedOver = true;
        return progressOf(round);
      }
    }
    RoundProgress progress = progressOf(key);
    if (sample != null && !progress.isComplete()) {
      requireSameTallies(sample);
      sample = null;
    }
    if (!progress.isComplete()) {
      keysOfActiveRounds.put(round, key);
    }
    shorter.ifPresent(beginning -> carryOver(beginning, round));
    return progress.copy();
  }

  @Override
  public synchronized boolean hasJustStartedOver() {
    boolean has = startedOver;
    startedOver = false;
    return has;
  }

  @Override
  public void reserve(double worstCaseUsd) {
    if (worstCaseUsd > 0) {
      append(new JournalEntry.Reserved(worstCaseUsd));
    }
  }

  @Override
  public synchronized void finish(Round round, Slice slice, List<Tally> tallies) {
    JournalEntry.RoundKey key =
        keysOfActiveRounds.computeIfAbsent(round, JournalEntry.RoundKey::of);
    compactor.wrote(key, append(new JournalEntry.Finished(catalog.build(), key, slice, tallies)));
  }

  @Override
  public synchronized void leave(Round round, RoundProgress progress) {
    JournalEntry.RoundKey key =
        requireNonNullElseGet(
            keysOfActiveRounds.remove(round), () -> JournalEntry.RoundKey.of(round));
    // Another thread may have got further with the same round.
    if (progress.done() > progressOf(key).done()) {
      rounds.put(key, progress.copy());
    }
  }

  @Override
  public void settle(CallRecord call, double correctionUsd) {
    append(new JournalEntry.Settled(call, correctionUsd));
  }

  /** The trials of each candidate in the round that a journal ends with. */
  static long lastRound(Path file) throws IOException {
    if (Files.notExists(file)) {
      return 0;
    }
    AtomicLong trials = new AtomicLong();
    forEachEntry(
        file,
        "",
        entry -> {
          if (entry instanceof JournalEntry.Finished done) {
            trials.set(done.round().trials());
          }
        });
    return trials.get();
  }

  /** Goes through the run's calls, in the order in which they ended. */
  public void forEachCall(Consumer<CallRecord> action) throws IOException {
    forEachEntry(
        file,
        "{\"settled\"",
        entry -> {
          if (entry instanceof JournalEntry.Settled settled) {
            action.accept(settled.call());
          }
        });
  }

  @Override
  public synchronized void close() throws IOException {
    out.close();
    try {
      compactor.compact(this::sumOf);
    } catch (IOException _) {
      // The journal is still whole, only larger than it needs to be.
    }
  }

  private Optional<JournalEntry> sumOf(JournalEntry.RoundKey round) {
    return Optional.of(progressOf(round))
        .filter(RoundProgress::isComplete)
        .map(
            whole ->
                new JournalEntry.Finished(catalog.build(), round, round.whole(), whole.totals()));
  }

  /** The longest round that a run had finished before it was extended to this one. */
  private Optional<Round> finishedBeginningOf(Round round) {
    return finishedBefore.stream()
        .filter(
            key -> key.candidates() == round.candidates().size() && key.trials() < round.trials())
        .sorted(Comparator.comparingLong(key -> -key.trials()))
        .map(key -> round.withTrials(key.trials()))
        .filter(shorter -> finishedBefore.contains(JournalEntry.RoundKey.of(shorter)))
        .findFirst();
  }

  /**
   * Copies the tallies of a finished round into the longer round that extends it. If blocks cannot
   * be cut, a short last block is subtracted, so that it can be played whole.
   */
  private void carryOver(Round beginning, Round round) {
    Batch batch = Batches.of(round);
    int blockSize = catalog.blockSize(batch);
    long rest = catalog.cutsBetweenTrials(batch) ? 0 : beginning.trials() % blockSize;
    long whole = beginning.trials() - rest;
    if (whole > 0) {
      List<Tally> tallies =
          new ArrayList<>(progressOf(JournalEntry.RoundKey.of(beginning)).totals());
      if (rest > 0 && catalog.program(round.simulation()).isPresent()) {
        tallies.replaceAll(tally -> Tally.of(tally.log().subList(0, (int) whole)));
      } else if (rest > 0) {
        List<Tally> shortBlock = catalog.run(batch.withRange(whole / blockSize, rest));
        if (shortBlock.stream().anyMatch(ExactValues::areUnsettledIn)) {
          return;
        }
        Iterator<Tally> each = shortBlock.iterator();
        tallies.replaceAll(tally -> tally.minus(each.next()));
      }
      Slice slice = new Slice(0, tallies.size(), 0, whole);
      finish(round, slice, tallies);
      progressOf(JournalEntry.RoundKey.of(round)).add(slice, tallies);
    }
  }

  private void recall(JournalEntry entry) {
    switch (entry) {
      case JournalEntry.Reserved reserved -> spentUsd += reserved.usd();
      case JournalEntry.Settled settled -> spentUsd += settled.usd();
      case JournalEntry.StartedOver _ -> {
        rounds.clear();
        fromOtherBuilds.clear();
        finishedBefore.clear();
      }
      case JournalEntry.Finished done -> {
        if (done.slice().equals(done.round().whole())) {
          rounds.remove(done.round());
        }
        progressOf(done.round()).add(done.slice(), done.tallies());
        if (!done.build().equals(catalog.build())) {
          fromOtherBuilds.putIfAbsent(done.round(), done);
        }
      }
    }
  }

  // Replays one batch of the other build as a check. Most changes to the code leave a simulation's
  // tallies alone, and an upgrade should then lose no work.
  private void requireSameTallies(Sample old) {
    if (!hasSameTallies(old)) {
      throw new BadInput(
          "build %s began this run, and %s has given other results since. Finish it with that build, or start a new run"
              .formatted(old.finished().build(), old.batch().simulation()));
    }
  }

  private boolean hasSameTallies(Sample old) {
    return Tally.fingerprint(old.finished().slice().ownOf(catalog.run(old.batch())))
        .equals(Tally.fingerprint(old.finished().tallies()));
  }

  private static boolean readsData(Round round) {
    return Stream.concat(Stream.of(round.parameters()), round.candidates().stream())
        .flatMap(values -> values.values().stream())
        .anyMatch(DataStore::isReference);
  }

  private RoundProgress progressOf(JournalEntry.RoundKey round) {
    return rounds.computeIfAbsent(
        round, _ -> new RoundProgress(round.candidates(), round.trials()));
  }

  /** Returns the length of the line. */
  private synchronized int append(JournalEntry entry) {
    try {
      String line = (mayBeTorn ? "\n" : "") + Wire.writeCompactly(entry) + "\n";
      mayBeTorn = true;
      out.write(line.getBytes(UTF_8));
      mayBeTorn = false;
      return line.length();
    } catch (IOException e) {
      throw new RunStoppedException(
          "cannot write %s (%s). Make room on its disk".formatted(file, e.getMessage()), e);
    }
  }

  // Latin-1 hands each line's bytes on as they are, also where a tear fell inside a character.
  private static void forEachEntry(Path file, String prefix, Consumer<JournalEntry> action)
      throws IOException {
    try (Stream<String> lines = Files.lines(file, ISO_8859_1)) {
      lines
          .filter(line -> line.startsWith(prefix))
          .flatMap(line -> entryIn(line.getBytes(ISO_8859_1)))
          .forEach(action);
    }
  }

  private static Stream<JournalEntry> entryIn(byte[] line) {
    try {
      return Stream.of(Wire.read(line, JournalEntry.class));
    } catch (BadInput _) {
      return Stream.empty();
    }
  }
}
