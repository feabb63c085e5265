package fanfold.core.internal;

import fanfold.core.BadInput;
import fanfold.core.Settings;
import fanfold.core.Simulation;
import fanfold.core.SimulationFailure;
import fanfold.core.Tally;
import fanfold.core.internal.play.Variant;
import fanfold.core.internal.program.ProgramSimulation;
import fanfold.core.play.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** The simulations that a process can run. */
public final class Catalog {

  private final List<Simulation> simulations;
  private final @Nullable OwnCode own;
  private @Nullable String fanfoldBuild;
  private @Nullable String build;

  public Catalog(List<Simulation> simulations) {
    this(simulations, null);
  }

  private Catalog(List<Simulation> simulations, @Nullable OwnCode own) {
    this.simulations = List.copyOf(simulations);
    this.own = own;
  }

  /** Every simulation that is registered as a service on the class path. */
  public static Catalog installed() {
    return new Catalog(
        ServiceLoader.load(Simulation.class).stream().map(ServiceLoader.Provider::get).toList());
  }

  /** The installed simulations and this one, with the jar or program that it comes from. */
  public static Catalog holding(Simulation simulation) {
    Optional<? extends OwnCode> code =
        simulation instanceof OwnCode program
            ? Optional.of(program)
            : SimulationJar.thatLoaded(simulation);
    if (code.isPresent()) {
      return code.get().catalog();
    }
    List<Simulation> others =
        installed().simulations.stream()
            .filter(other -> !other.getClass().equals(simulation.getClass()))
            .toList();
    return new Catalog(others).with(List.of(simulation));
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

  /** Returns a catalog that also has the simulations of a user's jar or program. */
  public Catalog with(OwnCode code) {
    return new Catalog(with(code.simulations()).simulations, code);
  }

  public List<Simulation> simulations() {
    return simulations;
  }

  public Optional<OwnCode> own() {
    return Optional.ofNullable(own);
  }

  /** The outside program, if the simulation of this name is one. */
  public Optional<ProgramSimulation> program(String name) {
    return named(name) instanceof ProgramSimulation program
        ? Optional.of(program)
        : Optional.empty();
  }

  /** The game that these values select, if the simulation is one. */
  public static Optional<Variant<?>> gameOf(Simulation simulation, Map<String, String> values) {
    if (!(simulation instanceof Game || simulation instanceof Versions)) {
      return Optional.empty();
    }
    Settings settings = Settings.of(simulation, values);
    Simulation chosen = simulation instanceof Versions all ? all.chosenBy(settings) : simulation;
    return chosen instanceof Game<?> game
        ? Optional.of(new Variant<>(game, settings))
        : Optional.empty();
  }

  /**
   * The {@link CodeFingerprint} of Fanfold's own simulations, which a client and its function must
   * share.
   */
  public synchronized String fanfoldBuild() {
    if (fanfoldBuild == null) {
      fanfoldBuild =
          CodeFingerprint.ofBuiltIn(simulations.stream().filter(this::isBuiltIn).toList());
    }
    return fanfoldBuild;
  }

  /** The same, and after a plus sign that of any code of the user's. */
  public synchronized String build() {
    if (build == null) {
      List<Simulation> others = simulations.stream().filter(each -> !isBuiltIn(each)).toList();
      build =
          others.isEmpty()
              ? fanfoldBuild()
              : fanfoldBuild()
                  + "+"
                  + (own == null ? CodeFingerprint.ofOwn(others) : own.fingerprint());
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
    return playerOf(batch).blockSize();
  }

  /** Whether the batch can be cut between any two trials, and not only between blocks. */
  public boolean cutsBetweenTrials(Batch batch) {
    return playerOf(batch).cutsBetweenTrials();
  }

  /** Whether this is one of Fanfold's own simulations. */
  public boolean isBuiltIn(String name) {
    return isBuiltIn(named(name));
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
    playerOf(batch).prepare();
  }

  /** Plays the whole batch on this thread. */
  public List<Tally> run(Batch batch) {
    return run(batch, new BlockTimer(TimeLimits.NONE));
  }

  /**
   * Plays the batch's first step, and each further one while the timer allows. The tallies say how
   * many trials were played.
   *
   * @throws BadInput if the simulation does not accept the batch's settings
   * @throws SimulationFailure if the simulation throws anything else
   */
  public List<Tally> run(Batch batch, BlockTimer timer) {
    program(batch.simulation()).ifPresent(program -> timer.leaveRoomFor(program.longestStart()));
    return playerOf(batch).play(timer);
  }

  /** Tallies that show what a batch records. A model declares that, and so plays nothing. */
  public List<Tally> tryOut(Batch batch) {
    BatchPlayer player = playerOf(batch);
    return player.cutsBetweenTrials() ? player.prepare().tallies() : run(batch.withRange(0, 1));
  }

  private boolean isBuiltIn(Simulation simulation) {
    return CodeFingerprint.isBuiltIn(simulation)
        && (own == null || !own.simulations().contains(simulation));
  }

  private BatchPlayer playerOf(Batch batch) {
    return new BatchPlayer(named(batch.simulation()), batch);
  }
}
