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

/** A user's jar as the function's jar carries it: whole, in one entry, and off the class path. */
public final class EmbeddedJar {
  private static final String ENTRY = "/own-simulations.jar";
  // With the same bytes as last time, SAM uploads nothing and publishes no new version.
  private static final FileTime PACKED = FileTime.from(Instant.parse("2026-01-01T00:00:00Z"));

  private EmbeddedJar() {}

  /** Puts the user's jar into a copy of the function's jar. */
  public static void stow(SimulationJar own, Path functionCopy) throws IOException {
    try (FileSystem entries = FileSystems.newFileSystem(functionCopy, Map.of("useTempFile", true));
        InputStream bytes = Files.newInputStream(own.copy())) {
      Path entry = entries.getPath(ENTRY);
      Files.copy(bytes, entry, REPLACE_EXISTING);
      Files.getFileAttributeView(entry, BasicFileAttributeView.class)
          .setTimes(PACKED, PACKED, PACKED);
    }
  }

  /** Every simulation of the function that this code runs in. */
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
