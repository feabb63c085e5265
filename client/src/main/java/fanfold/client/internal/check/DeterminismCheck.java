package fanfold.client.internal.check;

import fanfold.client.internal.check.Finding.Verdict;
import fanfold.client.run.RunListener;
import fanfold.core.SimulationFailure;
import fanfold.core.Tally;
import fanfold.core.TrialRecord;
import fanfold.core.internal.Batch;
import fanfold.core.internal.BlockTimer;
import fanfold.core.internal.Catalog;
import fanfold.core.internal.SimulationJar;
import fanfold.core.internal.TimeLimits;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.constantpool.MethodRefEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Plays the same blocks in each way that a run may, and compares what they come to. */
final class DeterminismCheck {
  private static final int THREADS = 4;

  /** The methods of Math whose last digit may depend on the processor. */
  private static final Set<String> INEXACT =
      Set.of(
          "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "exp",
          "expm1", "log", "log10", "log1p", "pow", "cbrt", "hypot");

  private static final int USUAL_BLOCKS = 16;
  private static final TimeLimits USUAL_TIME = TimeLimits.ofSeconds(1, Double.POSITIVE_INFINITY);

  /** How often all the checks together play their trials. */
  private static final int PLAYS = 7 + THREADS;

  private final LongAdder played = new LongAdder();
  private final Catalog catalog;
  private final int blockSize;
  private final int grain;
  private volatile Batch whole;
  private Tally expected = Tally.of(0);

  DeterminismCheck(Catalog catalog, Batch any) {
    this.catalog = catalog;
    blockSize = catalog.blockSize(any);
    grain = catalog.cutsBetweenTrials(any) ? 1 : blockSize;
    whole = any;
  }

  /** Without a number of blocks, a slow simulation plays what it can in a second. */
  List<Finding> run(OptionalInt blocks, RunListener listener) {
    whole = whole.withRange(0, (long) blocks.orElse(USUAL_BLOCKS) * blockSize);
    return Progress.during(
        () -> {
          playFirst(blocks.isPresent() ? TimeLimits.NONE : USUAL_TIME);
          return checks();
        },
        played::sum,
        () -> PLAYS * whole.trials(),
        listener);
  }

  /**
   * Plays the trials that the checks compare with. It plays at least two grains, the fewest that
   * can show one depending on another.
   */
  private void playFirst(TimeLimits limits) {
    expected = catalog.run(whole, new BlockTimer(limits)).getFirst();
    whole = whole.withRange(0, Math.max(expected.trials(), 2L * grain));
    if (expected.trials() < whole.trials()) {
      expected = play(whole);
    } else {
      played.add(expected.trials());
    }
  }

  private List<Finding> checks() {
    List<Finding> checks = new ArrayList<>();
    Optional<SimulationJar> jar =
        catalog.own().filter(SimulationJar.class::isInstance).map(SimulationJar.class::cast);
    boolean isProgram = catalog.program(whole.simulation()).isPresent();
    if (isProgram) {
      checks.add(
          expected.log().stream()
              .filter(TrialRecord::failed)
              .findFirst()
              .map(
                  trial ->
                      failure(
                          "runs",
                          "trial %s, with seed %s, %s"
                              .formatted(trial.trial(), trial.seed(), trial.output()),
                          "A run leaves such trials out"))
              .orElse(new Finding("runs", Verdict.OK, "each trial printed a measure")));
    }
    checks.add(
        compare(
            "again",
            () -> List.of(play(whole)),
            "played again",
            isProgram
                ? "Take all randomness from {seed}, and stop after a fixed amount of work and not by the clock"
                : "Take all randomness from the draws given, and use no clock or changing static field"));
    // A simulation that is not repeatable would fail every other check too.
    if (!Finding.pass(checks)) {
      return checks;
    }
    checks.add(
        compare(
            "blocks",
            () -> List.of(partsBackwards().reduce(Tally::plus).orElseThrow()),
            "played in parts, backwards",
            "Carry no state from one block or trial to the next"));
    checks.add(
        compare(
            "threads",
            this::onThreads,
            "played on " + THREADS + " threads at once",
            isProgram
                ? "Have each start write only to files of its own"
                : "Keep what changes out of the simulation's own and static fields"));
    checks.add(
        compare(
            "variants",
            () -> play(catalog, whole.withCandidates(List.of(Map.of(), Map.of()), false)),
            "played beside another candidate",
            "Give each candidate its own state and the same draws"));
    if (jar.isPresent()) {
      checks.add(
          compare(
              "reloaded",
              () -> play(SimulationJar.open(jar.get().copy()).catalog(), whole),
              "its classes are loaded anew",
              "Set no field from the clock or a generator, and rely on no identity hash order"));
      checks.add(strictMath(jar.get().jarsOfClasses()));
    }
    checks.add(seeds());
    return checks;
  }

  private Finding compare(String name, Supplier<List<Tally>> replay, String how, String remedy) {
    try {
      return replay.get().stream()
          .filter(tally -> !isAsExpected(tally))
          .findFirst()
          .map(other -> failure(name, differing(other) + " changed when " + how, remedy))
          .orElse(new Finding(name, Verdict.OK, "the same when " + how));
    } catch (SimulationFailure | CompletionException e) {
      return failure(name, "when " + how + ", it threw " + e.getCause(), remedy);
    }
  }

  /** A program's log also has its times, which never repeat. */
  private boolean isAsExpected(Tally tally) {
    return tally.log().isEmpty()
        ? tally.equals(expected)
        : Tally.fingerprint(List.of(tally)).equals(Tally.fingerprint(List.of(expected)));
  }

  private static Finding failure(String name, String finding, String remedy) {
    return new Finding(name, Verdict.FAIL, finding + ". " + remedy);
  }

  private String differing(Tally other) {
    SortedSet<String> names = new TreeSet<>();
    for (Tally tally : List.of(expected, other)) {
      names.addAll(tally.moments().keySet());
      names.addAll(tally.counts().keySet());
    }
    names.removeIf(
        name ->
            Tally.isDerived(name)
                || (Objects.equals(expected.moments().get(name), other.moments().get(name))
                    && Objects.equals(expected.counts().get(name), other.counts().get(name))));
    return names.isEmpty() ? "the result" : String.join(", ", names);
  }

  /** The first grain, and then one block after another. */
  private Stream<Tally> partsBackwards() {
    List<Batch> parts = new ArrayList<>();
    for (long from = 0, to = grain;
        from < whole.trials();
        from = to, to = (to / blockSize + 1) * blockSize) {
      parts.add(
          whole.withRange(
              from / blockSize, (int) (from % blockSize), Math.min(to, whole.trials()) - from));
    }
    return parts.reversed().stream().map(this::play);
  }

  private List<Tally> onThreads() {
    List<CompletableFuture<Tally>> running =
        Stream.generate(
                () -> CompletableFuture.supplyAsync(() -> play(whole), Thread.ofPlatform()::start))
            .limit(THREADS)
            .toList();
    return running.stream().map(CompletableFuture::join).toList();
  }

  private Finding seeds() {
    Batch other =
        Batch.of(whole.simulation(), whole.parameters(), whole.seed() + 1, "other", whole.trials());
    return isAsExpected(play(other))
        ? new Finding(
            "seeds",
            Verdict.WARN,
            "another seed gave the same. Unless all that it records is rare, it ignores its draws")
        : new Finding("seeds", Verdict.OK, "another seed gives another result");
  }

  // Finds the calls of INEXACT methods in the bytecode, since no run on a single machine can show
  // that they differ between processors.
  private static SortedSet<String> inexactCallsIn(Path jar) {
    SortedSet<String> calls = new TreeSet<>();
    try (FileSystem entries = FileSystems.newFileSystem(jar);
        Stream<Path> files = Files.walk(entries.getPath("/"))) {
      for (Path file : files.filter(DeterminismCheck::isOwnClass).toList()) {
        for (PoolEntry entry : ClassFile.of().parse(file).constantPool()) {
          if (entry instanceof MethodRefEntry method
              && method.owner().asInternalName().equals("java/lang/Math")
              && INEXACT.contains(method.name().stringValue())) {
            calls.add("Math." + method.name().stringValue() + " in " + file.getFileName());
          }
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return calls;
  }

  private static Finding strictMath(List<Path> jars) {
    SortedSet<String> calls = new TreeSet<>();
    jars.forEach(jar -> calls.addAll(inexactCallsIn(jar)));
    return calls.isEmpty()
        ? new Finding("math", Verdict.OK, "calls nothing in Math that depends on the processor")
        : new Finding(
            "math",
            Verdict.WARN,
            "%s%s may differ between processors. Use StrictMath"
                .formatted(
                    calls.first(), calls.size() > 1 ? " and " + (calls.size() - 1) + " more" : ""));
  }

  // Versions for other Javas may be too new to parse.
  private static boolean isOwnClass(Path file) {
    return file.toString().endsWith(".class") && !file.startsWith("/META-INF");
  }

  private Tally play(Batch batch) {
    return play(catalog, batch).getFirst();
  }

  private List<Tally> play(Catalog code, Batch batch) {
    List<Tally> tallies = code.run(batch);
    played.add(batch.trials() * tallies.size());
    return tallies;
  }
}
