package fanfold.client.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import fanfold.core.BadInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/**
 * The folder that a run keeps. One process at a time holds it, until it closes it or dies.
 *
 * <p>Only the run's settings are ever replaced. Any other file is written once, and may then be set
 * aside.
 */
public final class RunFolder implements AutoCloseable {

  /** The settings of the run's study, if it begins with one. */
  public static final String STUDY = "study.json";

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
  static RunFolder open(Path path) throws IOException {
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

  Path journal() {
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

  public boolean has(String name) {
    return Files.exists(path.resolve(name), LinkOption.NOFOLLOW_LINKS);
  }

  /** The content of one of the folder's files, if it is there and is text. */
  Optional<String> read(String name) {
    Path file = path.resolve(name);
    try {
      return Files.isRegularFile(file) ? Optional.of(Files.readString(file)) : Optional.empty();
    } catch (CharacterCodingException _) {
      return Optional.empty();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The length of the folder's study, if that is a run of a fixed number of trials. */
  public OptionalLong trialsOfStudy() {
    try {
      return JsonMapper.shared()
          .readTree(read(STUDY).orElse(""))
          .at("/task/run/trials")
          .longValueOpt();
    } catch (JacksonException _) {
      return OptionalLong.empty();
    }
  }

  void replaceManifest(RunManifest manifest) throws IOException {
    AtomicFile.write(
        path.resolve(MANIFEST),
        JsonMapper.shared().writerWithDefaultPrettyPrinter().writeValueAsBytes(manifest));
  }

  void replaceStudy(String json) throws IOException {
    AtomicFile.write(path.resolve(STUDY), json.getBytes(UTF_8));
  }

  /** Writes a file whole or not at all. If there is one of this name, it is left as it is. */
  public void save(String name, String text) throws IOException {
    save(name, text.getBytes(UTF_8));
  }

  void save(String name, byte[] bytes) throws IOException {
    if (!lock.isOpen()) {
      throw new IOException(path + " has been released");
    } else if (!has(name)) {
      AtomicFile.write(path.resolve(name), bytes);
    }
  }

  /**
   * Renames those of these files that are there. The first result to give way gets the prefix
   * {@code earlier-}, the second {@code earlier-2-}, and so on.
   */
  void setAside(List<String> names) throws IOException {
    List<String> present = names.stream().filter(this::has).toList();
    int number = 1;
    while (hasAnyNamed(earlier(number + 1)) || hasAny(earlier(number), present)) {
      number++;
    }
    for (String name : present) {
      Files.move(path.resolve(name), path.resolve(earlier(number) + name));
    }
  }

  @Override
  public void close() throws IOException {
    lock.close();
  }

  private static String earlier(int number) {
    return number == 1 ? "earlier-" : "earlier-" + number + "-";
  }

  private boolean hasAny(String prefix, List<String> names) {
    return names.stream().anyMatch(name -> has(prefix + name));
  }

  private boolean hasAnyNamed(String prefix) throws IOException {
    try (Stream<Path> files = Files.list(path)) {
      return files.anyMatch(file -> file.getFileName().toString().startsWith(prefix));
    }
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
