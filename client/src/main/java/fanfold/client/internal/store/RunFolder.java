package fanfold.client.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import fanfold.core.BadInput;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** The folder that a run keeps. One process at a time holds it, until it closes it or dies. */
public final class RunFolder implements AutoCloseable {
  /** The name of the copy of the user's jar. */
  public static final String JAR = "simulation.jar";

  private static final String MANIFEST = "run.json";
  private static final String LOCK = ".lock";
  private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss");

  private final Path path;
  private final FileChannel lock;

  private RunFolder(Path path) throws IOException {
    this.path = path;
    lock = FileChannel.open(path.resolve(LOCK), CREATE, WRITE);
    if (!tryLock()) {
      lock.close();
      throw new BadInput(path + " is in use by another run");
    }
  }

  /** Makes a folder in this one, named after the time and the command. */
  public static RunFolder createIn(Path parent, String command) throws IOException {
    Files.createDirectories(parent);
    String name = LocalDateTime.now(ZoneId.systemDefault()).format(TIME) + "-" + command;
    for (int number = 1; ; number++) {
      try {
        return new RunFolder(
            Files.createDirectory(parent.resolve(number == 1 ? name : name + "-" + number)));
      } catch (FileAlreadyExistsException _) {
        // Another run started in the same second.
      }
    }
  }

  /** Takes a folder that is empty or does not exist yet. */
  public static RunFolder create(Path path) throws IOException {
    requireUnused(path);
    RunFolder folder = new RunFolder(Files.createDirectories(path));
    try {
      // Another run may have come and gone before the lock was ours.
      requireUnused(path);
      return folder;
    } catch (BadInput e) {
      folder.close();
      throw e;
    }
  }

  /** Takes the folder of an earlier run. */
  public static RunFolder open(Path path) throws IOException {
    if (!holdsRun(path)) {
      throw new BadInput(path + " is not a run folder: it has no " + MANIFEST);
    }
    return new RunFolder(path);
  }

  public static boolean holdsRun(Path path) {
    return Files.isRegularFile(path.resolve(MANIFEST));
  }

  public Path path() {
    return path;
  }

  public Path journal() {
    return path.resolve("journal.jsonl");
  }

  public RunManifest manifest() throws IOException {
    byte[] json = Files.readAllBytes(path.resolve(MANIFEST));
    int format;
    try {
      format = JsonMapper.shared().readTree(json).path("format").asInt(0);
    } catch (JacksonException e) {
      throw new BadInput(path.resolve(MANIFEST) + " is damaged: it is not JSON", e);
    }
    if (format > RunManifest.FORMAT) {
      throw new BadInput(
          "%s has format %s, from a later Fanfold; this one reads up to %s"
              .formatted(path, format, RunManifest.FORMAT));
    }
    return RunManifest.read(json, format);
  }

  /** The text of one of the folder's files, if it is there. */
  public Optional<String> read(String name) throws IOException {
    Path file = path.resolve(name);
    return Files.exists(file) ? Optional.of(Files.readString(file)) : Optional.empty();
  }

  void save(RunManifest manifest) throws IOException {
    save(
        MANIFEST,
        JsonMapper.shared().writerWithDefaultPrettyPrinter().writeValueAsString(manifest));
  }

  /** The length of a run of a fixed number of trials. Rounds that prepared for it do not count. */
  public long trials() throws IOException {
    return FileJournal.lastRound(journal());
  }

  /** Writes a file whole or not at all. */
  public void save(String name, String text) throws IOException {
    save(name, text.getBytes(UTF_8));
  }

  void save(String name, byte[] bytes) throws IOException {
    AtomicFile.write(path.resolve(name), bytes);
  }

  @Override
  public void close() throws IOException {
    lock.close();
  }

  private boolean tryLock() throws IOException {
    try {
      return lock.tryLock() != null;
    } catch (OverlappingFileLockException _) {
      return false;
    }
  }

  private static void requireUnused(Path path) throws IOException {
    if (Files.exists(path.resolve(MANIFEST))) {
      throw new BadInput(
          path + " holds a run already. Go on with `fanfold resume`, or name a new folder");
    } else if (Files.isDirectory(path)) {
      try (Stream<Path> files = Files.list(path)) {
        if (files.anyMatch(file -> !file.endsWith(LOCK))) {
          throw new BadInput(path + " holds other files. Name a new or empty folder");
        }
      }
    } else if (Files.exists(path)) {
      throw new BadInput(path + " is a file. Name a new or empty folder");
    }
  }
}
