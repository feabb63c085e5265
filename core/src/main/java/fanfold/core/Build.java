package fanfold.core;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Tells whether two processes run the same code, however that code was packed. */
public final class Build {
  private Build() {}

  /** A hash of every file in and below the packages of the core and of each simulation. */
  public static String fingerprint(Catalog catalog) {
    SortedMap<String, String> hashes = new TreeMap<>();
    try {
      hashPackageOf(Build.class, hashes);
      for (Simulation simulation : catalog.simulations()) {
        hashPackageOf(simulation.getClass(), hashes);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
    return Sha256.fingerprint(hashes.toString());
  }

  private static void hashPackageOf(Class<?> member, SortedMap<String, String> hashes)
      throws IOException, URISyntaxException {
    Path source = Path.of(member.getProtectionDomain().getCodeSource().getLocation().toURI());
    String folder = member.getPackageName().replace('.', '/');
    if (Files.isDirectory(source)) {
      hashFolder(source, folder, hashes);
    } else {
      try (FileSystem jar = FileSystems.newFileSystem(source)) {
        hashFolder(jar.getPath("/"), folder, hashes);
      }
    }
  }

  private static void hashFolder(Path root, String folder, SortedMap<String, String> hashes)
      throws IOException {
    try (Stream<Path> tree = Files.walk(root.resolve(folder))) {
      for (Path file : tree.filter(Files::isRegularFile).toList()) {
        hashes.put(
            root.relativize(file).toString().replace('\\', '/'),
            HexFormat.of().formatHex(Sha256.of(Files.readAllBytes(file))));
      }
    }
  }
}
