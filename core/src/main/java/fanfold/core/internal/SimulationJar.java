package fanfold.core.internal;

import fanfold.core.BadInput;
import fanfold.core.Simulation;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/**
 * A user's jar of simulations. The client and the function load it in the same way. Its code sees
 * only the JDK, Fanfold's core and games, and its own classes, so Fanfold's libraries never replace
 * its own.
 *
 * @param copy a {@link JarCopy}, which lasts as long as the simulations can be reached
 * @param catalog the installed simulations and the jar's
 */
public record SimulationJar(Path copy, List<Simulation> simulations, Catalog catalog) {
  private static final int MAX_MEGABYTES = 200;

  public SimulationJar {
    simulations = List.copyOf(simulations);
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
  static SimulationJar read(String name, InputStream bytes) throws IOException {
    JarCopy copy = JarCopy.of(bytes);
    try {
      new ZipFile(copy.path().toFile()).close();
      List<Simulation> simulations = simulationsIn(copy);
      if (simulations.isEmpty()) {
        throw new BadInput(
            "%s lists no simulation: put the class's name in META-INF/services/%s"
                .formatted(name, Simulation.class.getName()));
      }
      return new SimulationJar(copy.path(), simulations, Catalog.installed().with(simulations));
    } catch (ZipException e) {
      throw new BadInput(name + " is not a jar", e);
    } catch (ServiceConfigurationError | LinkageError e) {
      String cause = e.getCause() == null ? "" : " (" + e.getCause() + ")";
      String problem =
          String.valueOf(e.getMessage()).contains("\uFEFF")
              ? "its list in META-INF/services starts with a byte order mark; save it without one"
              : e + cause;
      throw new BadInput("cannot load a simulation from " + name + ": " + problem, e);
    }
  }

  public String fingerprint() {
    return CodeFingerprint.ofOwn(simulations);
  }

  private static List<Simulation> simulationsIn(JarCopy jar) throws IOException {
    ClassLoader loader = jar.newLoader(new ApiClassLoader());
    // A jar that bundles Fanfold lists Fanfold's simulations too.
    return ServiceLoader.load(Simulation.class, loader).stream()
        .filter(provider -> loader.equals(provider.type().getClassLoader()))
        .map(ServiceLoader.Provider::get)
        .toList();
  }

  /** A parent loader that exposes only the JDK and Fanfold's core and games. */
  private static final class ApiClassLoader extends ClassLoader {
    ApiClassLoader() {
      super(getPlatformClassLoader());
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
