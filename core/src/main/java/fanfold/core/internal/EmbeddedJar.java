package fanfold.core.internal;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Map;

/**
 * Stores a user's jar as a single entry of the function's jar, so that it stays off the class path.
 */
public final class EmbeddedJar {
  private static final String ENTRY = "/own-simulations.jar";
  // A fixed time keeps the jar reproducible, so SAM does not redeploy an unchanged function.
  private static final FileTime ENTRY_TIME = FileTime.from(Instant.parse("2026-01-01T00:00:00Z"));

  private EmbeddedJar() {}

  /** Puts the user's jar into a copy of the function's jar. */
  public static void stow(SimulationJar own, Path functionCopy) throws IOException {
    try (FileSystem entries = FileSystems.newFileSystem(functionCopy, Map.of("useTempFile", true));
        InputStream bytes = Files.newInputStream(own.copy())) {
      Path entry = entries.getPath(ENTRY);
      Files.copy(bytes, entry, REPLACE_EXISTING);
      Files.getFileAttributeView(entry, BasicFileAttributeView.class)
          .setTimes(ENTRY_TIME, ENTRY_TIME, ENTRY_TIME);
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
}
