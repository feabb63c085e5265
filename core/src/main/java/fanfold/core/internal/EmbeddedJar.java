package fanfold.core.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.ref.Reference;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * Stores a user's jar as a single entry of the function's jar, so that it stays off the class path.
 */
public final class EmbeddedJar {
  private static final String ENTRY = "/own-simulations.jar";
  // A fixed time keeps the jar reproducible, so SAM does not redeploy an unchanged function.
  private static final FileTime ENTRY_TIME = FileTime.from(Instant.parse("2026-01-01T00:00:00Z"));

  private EmbeddedJar() {}

  /** Puts the user's jar and data files into a copy of the function's jar. */
  public static void stow(SimulationJar own, List<Path> data, Path functionCopy)
      throws IOException {
    try (FileSystem entries =
        FileSystems.newFileSystem(functionCopy, Map.of("useTempFile", true))) {
      write(entries.getPath(ENTRY), Files.readAllBytes(own.copy()));
      for (Path file : data) {
        String reference = DataStore.load(file);
        write(entries.getPath(DataStore.copyName(reference)), DataStore.bytesOf(reference));
      }
    } finally {
      Reference.reachabilityFence(own);
    }
  }

  /**
   * The running function's simulations: the built-in ones, and those of its embedded jar if it has
   * one.
   */
  public static Catalog catalog() {
    try (InputStream jar = EmbeddedJar.class.getResourceAsStream(ENTRY)) {
      return jar == null
          ? Catalog.installed()
          : SimulationJar.read("the deployed jar", jar).catalog();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void write(Path entry, byte[] bytes) throws IOException {
    Files.getFileAttributeView(Files.write(entry, bytes), BasicFileAttributeView.class)
        .setTimes(ENTRY_TIME, ENTRY_TIME, ENTRY_TIME);
  }
}
