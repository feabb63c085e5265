package fanfold.core.internal;

import fanfold.core.Simulation;
import fanfold.core.text.Fingerprint;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Tells whether two processes run the same code, whether it is in jars or in folders. */
public final class CodeFingerprint {

  // Build tools add these files, which may contain timestamps, so they are not hashed.
  private static final String BUILD_METADATA = "META-INF/(MANIFEST\\.MF|maven/.*)";

  /** A folder in a jar or in a tree of classes. */
  private record Location(Path source, String folder) {}

  private CodeFingerprint() {}

  /**
   * A hash of every file in and below the packages of the core and of these simulations of
   * Fanfold's.
   */
  static String ofBuiltIn(List<Simulation> simulations) {
    return hash(
        Stream.concat(
                Stream.of(CodeFingerprint.class), simulations.stream().map(Simulation::getClass))
            .map(type -> new Location(sourceOf(type), moduleFolderOf(type))));
  }

  /** A hash of all that is in the jars or folders from which these simulations were loaded. */
  static String ofOwn(List<Simulation> simulations) {
    return hash(simulations.stream().map(own -> new Location(sourceOf(own.getClass()), "")));
  }

  static String ofJar(Path jar) {
    return hash(Stream.of(new Location(jar, "")));
  }

  static boolean isBuiltIn(Simulation simulation) {
    Class<?> type = simulation.getClass();
    return type.getName().startsWith("fanfold.")
        && CodeFingerprint.class.getClassLoader().equals(type.getClassLoader());
  }

  /** Such as {@code fanfold/games}: a simulation also depends on the packages beside its own. */
  private static String moduleFolderOf(Class<?> member) {
    String[] packages = member.getPackageName().split("\\.", -1);
    return packages[0] + "/" + packages[1];
  }

  /** The jar or folder from which a class was loaded. */
  public static Path sourceOf(Class<?> member) {
    try {
      return Path.of(member.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  private static String hash(Stream<Location> locations) {
    SortedMap<String, String> hashes = new TreeMap<>();
    try {
      for (Location location : locations.distinct().toList()) {
        if (Files.isDirectory(location.source())) {
          hashFolder(location.source(), location.folder(), hashes);
        } else {
          try (FileSystem jar = FileSystems.newFileSystem(location.source())) {
            hashFolder(jar.getPath("/"), location.folder(), hashes);
          }
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Fingerprint.of(hashes.toString());
  }

  private static void hashFolder(Path root, String folder, SortedMap<String, String> hashes)
      throws IOException {
    try (Stream<Path> tree = Files.walk(root.resolve(folder))) {
      for (Path file : tree.filter(Files::isRegularFile).toList()) {
        String name = root.relativize(file).toString().replace('\\', '/');
        if (!name.matches(BUILD_METADATA)) {
          hashes.put(name, HexFormat.of().formatHex(Sha256.of(file)));
        }
      }
    }
  }
}
