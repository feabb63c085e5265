package fanfold.loopback;

import fanfold.core.BadInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A command that runs against an offline endpoint, and sees no other AWS settings. */
final class ChildCommand {
  /** The exit statuses of a run that can be resumed: cost cap, SIGINT and SIGTERM. */
  private static final Set<Integer> RESUMABLE = Set.of(3, 130, 143);

  private final String script;
  private final List<String> words;
  private volatile @Nullable Process process;

  /** {@code script} is the name of the script that the user started. */
  ChildCommand(String script, List<String> words) {
    this.script = script;
    this.words = List.copyOf(words);
  }

  /**
   * A command line whose program ignores Ctrl-C, so that an interrupted run can still collect the
   * replies to its calls.
   */
  static List<String> ignoringInterrupt(String... words) {
    List<String> command =
        new ArrayList<>(List.of("/bin/sh", "-c", "trap '' INT; exec \"$0\" \"$@\""));
    command.addAll(List.of(words));
    return command;
  }

  int run(Map<String, String> environment) throws InterruptedException {
    return run(environment, UnaryOperator.identity());
  }

  /** The last argument may redirect the command's streams, which are otherwise this process's. */
  int run(Map<String, String> environment, UnaryOperator<ProcessBuilder> redirect)
      throws InterruptedException {
    ProcessBuilder builder = redirect.apply(new ProcessBuilder(words).inheritIO());
    builder.environment().keySet().removeIf(name -> name.startsWith("AWS_"));
    builder.environment().putAll(environment);
    try {
      Process started = builder.start();
      process = started;
      return started.waitFor();
    } catch (IOException e) {
      throw new BadInput("cannot run " + BadInput.quote(words.getFirst()), e);
    }
  }

  /** Ends the command and what it has started, at once. */
  void kill() {
    Process started = process;
    if (started != null) {
      started.descendants().forEach(ProcessHandle::destroyForcibly);
      started.destroy();
    }
  }

  /** Asks the command to stop and waits for it. Call this while the endpoint still answers. */
  void stop() {
    Process started = process;
    if (started != null) {
      List<ProcessHandle> descendants = started.descendants().toList();
      started.destroy();
      if (RESUMABLE.contains(started.onExit().join().exitValue())) {
        System.err.println("To go on without AWS, put " + script + " before that command.");
      }
      descendants.forEach(ProcessHandle::destroy);
    }
  }
}
