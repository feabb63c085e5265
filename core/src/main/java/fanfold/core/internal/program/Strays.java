package fanfold.core.internal.program;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * Finds the processes that a program has left behind. They are no longer its descendants, but they
 * have inherited a variable that marks the start. Only Linux shows that, in {@code /proc}.
 */
final class Strays {
  static final String VARIABLE = "FANFOLD_START";

  private static final boolean CAN_LOOK = new File("/proc/self/environ").exists();
  private static final long OWN_PID = ProcessHandle.current().pid();

  /**
   * Up to so many process IDs are tried one by one, which is quicker than listing all processes.
   */
  private static final int FEW = 200;

  private static final int MOST_PASSES = 20;

  private Strays() {}

  /** Kills every process that began after this one and has the mark. */
  static void kill(long afterPid, String mark) {
    // One of them may start another just before it dies.
    for (int pass = 0;
        CAN_LOOK && pass < MOST_PASSES && killOnce(afterPid, VARIABLE + "=" + mark + "\0");
        pass++) {
      LockSupport.parkNanos(1_000_000);
    }
  }

  /** Says whether there may be more. */
  private static boolean killOnce(long afterPid, String entry) {
    boolean again = false;
    for (long pid : startedAfter(afterPid)) {
      String variables = read("/proc/" + pid + "/environ").orElse("gone");
      if (variables.contains(entry)) {
        again |= ProcessHandle.of(pid).map(ProcessHandle::destroyForcibly).orElse(false);
      } else if (variables.isEmpty()) {
        again |= mayBeLoading(pid);
      }
    }
    return again;
  }

  /**
   * A process shows no variables while it loads a program. Zombies and kernel threads have no
   * program.
   */
  private static boolean mayBeLoading(long pid) {
    return new File("/proc/" + pid + "/exe").exists()
        && ProcessHandle.of(pid)
            .flatMap(ProcessHandle::parent)
            .filter(parent -> parent.pid() != OWN_PID)
            .isPresent();
  }

  /** Process IDs rise until they wrap around, and the last field of this file is the latest. */
  private static long[] startedAfter(long pid) {
    long latest =
        NumberUtils.toLong(
            StringUtils.substringAfterLast(read("/proc/loadavg").orElse("").strip(), " "));
    return latest >= pid && latest - pid <= FEW
        ? LongStream.rangeClosed(pid + 1, latest).toArray()
        : Stream.of(requireNonNullElse(new File("/proc").list(), new String[0]))
            .mapToLong(NumberUtils::toLong)
            .filter(other -> other > pid || (latest < pid && other > 0 && other <= latest))
            .toArray();
  }

  private static Optional<String> read(String path) {
    File file = new File(path);
    try (InputStream in = file.exists() ? new FileInputStream(file) : null) {
      return in == null ? Optional.empty() : Optional.of(new String(in.readAllBytes(), ISO_8859_1));
    } catch (IOException goneOrNotOurs) {
      return Optional.empty();
    }
  }
}
