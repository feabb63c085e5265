package fanfold.core.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import fanfold.core.BadInput;
import fanfold.core.Model;
import fanfold.core.Simulation;
import fanfold.core.play.Game;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.ref.Reference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;

/**
 * A user's jar of simulations. The client and the function load it in the same way. Its code sees
 * only the JDK, Fanfold's core and games, and its own classes, so Fanfold's libraries never replace
 * its own.
 *
 * <p>A jar that compares source files holds a jar for each, since their classes may have the same
 * names.
 */
public final class SimulationJar implements OwnCode {
  /** The name of its copy in a run folder. */
  public static final String COPY = "simulation.jar";

  /**
   * The entry that lists the source files to compare, one a line. The jar of line n is {@code
   * n.jar}.
   */
  public static final String VERSIONS = "META-INF/fanfold/versions";

  private static final int MAX_MEGABYTES = 200;

  private final JarCopy copy;
  private final List<JarCopy> withClasses = new ArrayList<>();
  private final List<Simulation> simulations;

  private SimulationJar(String name, JarCopy copy) throws IOException {
    this.copy = copy;
    try (ZipFile jar = new ZipFile(copy.path().toFile())) {
      simulations =
          jar.getEntry(VERSIONS) == null ? simulationsIn(name, copy) : List.of(versionsIn(jar));
    } catch (ZipException e) {
      throw new BadInput(name + " is not a jar", e);
    }
  }

  /**
   * Loads the jar's simulations, which runs its code.
   *
   * @throws BadInput unless the file is a jar with at least one simulation
   */
  public static SimulationJar open(Path jar) {
    if (!Files.isRegularFile(jar)) {
      throw new BadInput("there is no jar at " + jar);
    } else if (jar.toFile().length() > MAX_MEGABYTES * 1_000_000L) {
      throw new BadInput(jar + " is larger than the limit of " + MAX_MEGABYTES + " MB");
    }
    try (InputStream bytes = Files.newInputStream(jar)) {
      return read(jar.toString(), bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Loads a jar from a stream. The name is used in error messages. */
  public static SimulationJar read(String name, InputStream bytes) throws IOException {
    return new SimulationJar(name, JarCopy.of(bytes));
  }

  /** Loads a jar from where a store keeps it. */
  public static SimulationJar in(ContentStore store, String key) throws IOException {
    return new SimulationJar("the uploaded jar", new JarCopy(store.file(key), key));
  }

  /** The jar that a simulation was loaded from, if any. */
  static Optional<SimulationJar> thatLoaded(Simulation simulation) {
    Simulation loaded = simulation instanceof Versions several ? several.first() : simulation;
    return loaded.getClass().getClassLoader().getParent() instanceof ApiClassLoader api
            && api.jar.simulations.contains(simulation)
        ? Optional.of(api.jar)
        : Optional.empty();
  }

  /** A {@link JarCopy}, which lasts as long as this or its simulations can be reached. */
  public Path copy() {
    return copy.path();
  }

  /** The jar itself, or else those of the versions. */
  public List<Path> jarsOfClasses() {
    return withClasses.stream().map(JarCopy::path).toList();
  }

  @Override
  public List<Simulation> simulations() {
    return simulations;
  }

  @Override
  public List<Map<String, String>> versions() {
    return simulations.get(0) instanceof Versions several
        ? several.candidates()
        : List.of(Map.of());
  }

  @Override
  public String fingerprint() {
    try {
      return CodeFingerprint.ofJar(copy.path());
    } finally {
      Reference.reachabilityFence(copy);
    }
  }

  @Override
  public String key() {
    return copy.key();
  }

  @Override
  public Map<String, Path> uploads() {
    return Map.of(key(), copy());
  }

  @Override
  public Map<String, Path> copies() {
    return Map.of(COPY, copy());
  }

  private Versions versionsIn(ZipFile jar) throws IOException {
    Map<String, Model> models = new LinkedHashMap<>();
    for (String source : IOUtils.readLines(jar.getInputStream(jar.getEntry(VERSIONS)), UTF_8)) {
      JarCopy own = JarCopy.of(jar.getInputStream(jar.getEntry(models.size() + ".jar")));
      if (!(simulationsIn(source, own).get(0) instanceof Model model)) {
        throw new BadInput("only models can be compared, and " + source + " holds none");
      }
      models.put(source, model);
    }
    return new Versions(models);
  }

  private List<Simulation> simulationsIn(String name, JarCopy jar) throws IOException {
    withClasses.add(jar);
    ClassLoader loader = jar.newLoader(new ApiClassLoader(this));
    try {
      // A jar that bundles Fanfold lists Fanfold's simulations too.
      List<Simulation> found =
          Stream.of(Simulation.class, Game.class)
              .flatMap(service -> ServiceLoader.load(service, loader).stream())
              .filter(provider -> loader.equals(provider.type().getClassLoader()))
              .<Simulation>map(ServiceLoader.Provider::get)
              .toList();
      if (found.isEmpty()) {
        throw new BadInput(
            "%s lists no simulation: put the class's name in META-INF/services/%s"
                .formatted(name, Simulation.class.getName()));
      }
      return found;
    } catch (ServiceConfigurationError | LinkageError e) {
      String cause = e.getCause() == null ? "" : " (" + e.getCause() + ")";
      String problem =
          String.valueOf(e.getMessage()).contains("\uFEFF")
              ? "its list in META-INF/services starts with a byte order mark; save it without one"
              : e + cause;
      throw new BadInput("cannot load a simulation from " + name + ": " + problem, e);
    }
  }

  /** A parent loader that exposes only the JDK and Fanfold's core and games. */
  private static final class ApiClassLoader extends ClassLoader {
    private final SimulationJar jar;

    ApiClassLoader(SimulationJar jar) {
      super(getPlatformClassLoader());
      this.jar = jar;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      if (name.startsWith("fanfold.core.") || name.startsWith("fanfold.games.")) {
        return SimulationJar.class.getClassLoader().loadClass(name);
      }
      throw new ClassNotFoundException(name);
    }
  }
}
