package fanfold.core.internal.program;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/**
 * Keeps starts that write the same file, such as {@code out.txt}, from running side by side, since
 * each could read another's result from it.
 *
 * <p>A command's first start runs alone. If it wrote a file in the working folder or among those
 * that it names, so does the second. A file that the second only adds to is a log, and can be
 * shared.
 *
 * <p>This class is thread-safe.
 */
final class SharedFiles {
  private static final int BYTES_COMPARED = 1 << 16;

  /** Which starts of a command write the same file. */
  private enum Sharing {
    NONE,
    SAME_TRIAL,
    ALL
  }

  private record Stamp(FileTime modified, long length) {}

  /** What a start left in a file. */
  private record Left(long length, String beginning) {
    boolean addsTo(Left earlier) {
      return length > earlier.length && beginning.startsWith(earlier.beginning);
    }
  }

  private final Map<CommandTemplate, Sharing> sharing = new ConcurrentHashMap<>();
  private final Map<CommandTemplate, Map<Path, Left>> leftByFirst = new HashMap<>();
  private final Map<Long, Lock> turnOfTrial = new ConcurrentHashMap<>();
  private final Lock turnOfAll = new ReentrantLock(true);
  private final Path folder;
  private volatile @Nullable Path rewritten;

  SharedFiles(Path folder) {
    this.folder = folder;
  }

  /** The file because of which all starts of a command take turns, if there is one. */
  Optional<Path> rewritten() {
    return Optional.ofNullable(rewritten);
  }

  /** Runs a start, as soon as no other may be writing its files. */
  <T> T run(Start start, Site.Attempt<T> attempt) throws IOException, InterruptedException {
    if (!sharing.containsKey(start.command())) {
      Optional<T> watched =
          holding(
              turnOfAll,
              () ->
                  sharing.containsKey(start.command())
                      ? Optional.empty()
                      : Optional.of(watch(start, attempt)));
      if (watched.isPresent()) {
        return watched.get();
      }
    }
    return switch (requireNonNull(sharing.get(start.command()))) {
      case NONE -> attempt.run();
      case SAME_TRIAL ->
          holding(
              turnOfTrial.computeIfAbsent(start.firstTrial(), trial -> new ReentrantLock()),
              attempt);
      case ALL -> holding(turnOfAll, attempt);
    };
  }

  private <T> T watch(Start start, Site.Attempt<T> attempt)
      throws IOException, InterruptedException {
    Map<Path, Stamp> before = stamps(start);
    T result = attempt.run();
    Map<Path, Left> left = new TreeMap<>();
    stamps(start)
        .forEach(
            (file, stamp) -> {
              if (!stamp.equals(before.get(file))) {
                left.put(file, new Left(stamp.length, beginningOf(file)));
              }
            });
    Map<Path, Left> first = leftByFirst.putIfAbsent(start.command(), left);
    if (first != null || left.isEmpty()) {
      sharing.put(start.command(), sharingOf(requireNonNullElse(first, Map.of()), left, start));
    }
    return result;
  }

  private Sharing sharingOf(Map<Path, Left> first, Map<Path, Left> second, Start start) {
    for (Map.Entry<Path, Left> file : second.entrySet()) {
      Left earlier = first.get(file.getKey());
      if (earlier != null && !file.getValue().addsTo(earlier)) {
        rewritten = file.getKey();
        return Sharing.ALL;
      }
    }
    String ofTrial =
        "(?<!\\d)0*(%s|%s)(?!\\d)".formatted(start.seed(), start.firstTrial())
            + (start.input().isEmpty()
                ? ""
                : "|" + Pattern.quote(FilenameUtils.getBaseName(start.input())));
    return second.keySet().stream()
            .anyMatch(
                file -> Pattern.compile(ofTrial).matcher(String.valueOf(file.getFileName())).find())
        ? Sharing.SAME_TRIAL
        : Sharing.NONE;
  }

  private Map<Path, Stamp> stamps(Start start) {
    Stream<File> named =
        CommandTemplate.possibleFilesIn(start.words())
            .map(
                name ->
                    new File(name).isAbsolute() ? new File(name) : new File(folder.toFile(), name));
    Map<Path, Stamp> stamps = new HashMap<>();
    for (File file :
        Stream.concat(
                Stream.of(requireNonNullElse(folder.toFile().listFiles(), new File[0])), named)
            .filter(File::isFile)
            .toList()) {
      try {
        stamps.put(
            file.toPath().normalize(),
            new Stamp(Files.getLastModifiedTime(file.toPath()), file.length()));
      } catch (IOException gone) {
        // Another program has deleted it.
      }
    }
    return stamps;
  }

  private static <T> T holding(Lock turn, Site.Attempt<T> attempt)
      throws IOException, InterruptedException {
    turn.lockInterruptibly();
    try {
      return attempt.run();
    } finally {
      turn.unlock();
    }
  }

  private static String beginningOf(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(BYTES_COMPARED), ISO_8859_1);
    } catch (IOException unreadable) {
      return "";
    }
  }
}
