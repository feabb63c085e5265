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
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** The simulations that a process can run, and the code that runs a batch. */
public final class Catalog {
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
      throw new SimulationFailure(
          batch.simulation(), "while setting up", batch.phase(), batch.seed(), e);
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
      String where = timer.block() < 0 ? "while setting up" : "in block " + timer.block();
      throw new SimulationFailure(batch.simulation(), where, batch.phase(), batch.seed(), e);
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
