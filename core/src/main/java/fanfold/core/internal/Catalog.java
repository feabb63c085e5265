package fanfold.core.internal;

import fanfold.core.BadInput;
import fanfold.core.Block;
import fanfold.core.Settings;
import fanfold.core.Simulation;
import fanfold.core.SimulationFailure;
import fanfold.core.Tally;
import fanfold.core.Trials;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The simulations that a process can run, and the code that runs a batch. */
public final class Catalog {
  private static final int LONGEST_VALUE = 400;

  private final List<Simulation> simulations;
  private @Nullable String build;

  public Catalog(List<Simulation> simulations) {
    this.simulations = List.copyOf(simulations);
  }

  /** Every simulation that is registered as a service on the class path. */
  public static Catalog installed() {
    return new Catalog(
        ServiceLoader.load(Simulation.class).stream().map(ServiceLoader.Provider::get).toList());
  }

  /**
   * Returns a catalog that also has these simulations.
   *
   * @throws BadInput if two have the same name
   */
  public Catalog with(List<Simulation> more) {
    List<Simulation> all = new ArrayList<>(simulations);
    for (Simulation added : more) {
      if (all.stream().anyMatch(other -> other.name().equals(added.name()))) {
        throw new BadInput(
            "the name %s is taken; give %s another"
                .formatted(BadInput.quote(added.name()), added.getClass().getName()));
      }
      all.add(added);
    }
    return new Catalog(all);
  }

  public List<Simulation> simulations() {
    return simulations;
  }

  /** The {@link CodeFingerprint} of the simulations' code. It is computed once. */
  public synchronized String build() {
    if (build == null) {
      build = CodeFingerprint.fingerprint(simulations);
    }
    return build;
  }

  public Simulation named(String name) {
    List<String> names = simulations.stream().map(Simulation::name).toList();
    if (!names.contains(name)) {
      throw BadInput.unknown("simulation", name, names);
    }
    return simulations.get(names.indexOf(name));
  }

  /**
   * The block size that the batch's candidates agree on.
   *
   * @throws BadInput if the simulation does not accept the batch's settings
   */
  public int blockSize(Batch batch) {
    Simulation simulation = named(batch.simulation());
    return blockSize(simulation, batch.settings(simulation));
  }

  /** What the simulation says of its own speed for this batch, if that is a time above 0. */
  public OptionalDouble secondsPerTrial(Batch batch) {
    Simulation simulation = named(batch.simulation());
    return simulation.secondsPerTrial(batch.settings(simulation)).stream()
        .filter(seconds -> seconds > 0 && Double.isFinite(seconds))
        .findFirst();
  }

  /**
   * Sets the batch up, and plays nothing.
   *
   * @throws BadInput if the simulation does not accept the batch's settings
   * @throws SimulationFailure if the simulation throws anything else
   */
  public void validate(Batch batch) {
    try {
      Simulation simulation = named(batch.simulation());
      List<Settings> candidates = batch.settings(simulation);
      blockSize(simulation, candidates);
      simulation.prepare(candidates, batch.paired());
    } catch (BadInput e) {
      throw e;
    } catch (RuntimeException | AssertionError | StackOverflowError | LinkageError e) {
      throw failure(batch, -1, e);
    }
  }

  /** Plays the whole batch on this thread. */
  public List<Tally> run(Batch batch) {
    return run(batch, new BlockTimer(TimeLimits.NONE));
  }

  /**
   * Plays the batch's first block, and each further one while the timer allows. The tallies say how
   * many trials were played.
   *
   * @throws BadInput if the simulation does not accept the batch's settings
   * @throws SimulationFailure if the simulation throws anything else
   */
  public List<Tally> run(Batch batch, BlockTimer timer) {
    try {
      Simulation simulation = named(batch.simulation());
      List<Settings> candidates = batch.settings(simulation);
      int blockSize = blockSize(simulation, candidates);
      Trials trials = simulation.prepare(candidates, batch.paired());
      long played = 0;
      do {
        long block = batch.firstBlock() + played / blockSize;
        timer.starting(block);
        int size = (int) Math.min(blockSize, batch.trials() - played);
        trials.play(new Block(batch.seed(), batch.phase(), block, size));
        played += size;
      } while (timer.ended() && played < batch.trials());
      return checked(trials.tallies(), candidates.size(), played);
    } catch (BadInput e) {
      throw e;
    } catch (RuntimeException | AssertionError | StackOverflowError | LinkageError e) {
      throw failure(batch, timer.block(), e);
    }
  }

  /** A negative block stands for the set-up. */
  private SimulationFailure failure(Batch batch, long block, Throwable cause) {
    Optional<Map<String, String>> culprit =
        batch.candidates().stream()
            .filter(
                candidate ->
                    batch.candidates().size() == 1
                        || failsAlone(batch.withCandidates(List.of(candidate), false), block))
            .findFirst();
    Map<String, String> values = new TreeMap<>(batch.parameters());
    values.remove(QuantileSketch.PARAMETER);
    culprit.ifPresent(values::putAll);
    String with =
        values.entrySet().stream()
            .map(value -> " " + StringUtils.abbreviate(value.toString(), LONGEST_VALUE))
            .collect(Collectors.joining());
    String where =
        (block < 0 ? "while setting up" : "in block " + block)
            + (with.isEmpty() ? "" : " with" + with);
    return new SimulationFailure(batch.simulation(), where, batch.phase(), batch.seed(), cause);
  }

  /** Candidates play a block together, so only playing it again shows which of them failed. */
  private boolean failsAlone(Batch alone, long block) {
    try {
      Simulation simulation = named(alone.simulation());
      Trials trials = simulation.prepare(alone.settings(simulation), false);
      int size = blockSize(alone);
      if (block >= 0) {
        trials.play(
            new Block(
                alone.seed(),
                alone.phase(),
                block,
                (int) Math.min(size, alone.trials() - (block - alone.firstBlock()) * size)));
      }
      return false;
    } catch (RuntimeException | AssertionError | StackOverflowError | LinkageError e) {
      return true;
    }
  }

  private static int blockSize(Simulation simulation, List<Settings> candidates) {
    List<Integer> sizes = candidates.stream().map(simulation::blockSize).distinct().toList();
    if (sizes.size() > 1) {
      throw new BadInput(
          "these candidates cannot play the same draws, because their block sizes differ: "
              + sizes);
    }
    if (sizes.get(0) < 1) {
      throw new IllegalStateException(simulation.name() + " has a block size of " + sizes.get(0));
    }
    return sizes.get(0);
  }

  private static List<Tally> checked(List<Tally> tallies, int candidates, long played) {
    if (tallies.size() != candidates || tallies.stream().anyMatch(t -> t.trials() != played)) {
      throw new IllegalStateException(
          "expected " + candidates + " tallies of " + played + " trials each");
    }
    return tallies;
  }
}
