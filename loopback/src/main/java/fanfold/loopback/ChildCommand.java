package fanfold.loopback;

import fanfold.core.BadInput;
import fanfold.core.internal.DataStore;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A command that runs against an offline endpoint, and sees no other AWS settings. */
final class ChildCommand {
  /** The exit statuses of a run that can be resumed: cost cap, SIGINT and SIGTERM. */
  private static final Set<Integer> RESUMABLE = Set.of(3, 130, 143);

  private final String script;
  private final List<String> words;
  private volatile @Nullable Process process;

  /** The script is the one that the user started. */
  ChildCommand(String script, List<String> words) {
    this.script = script;
    this.words = List.copyOf(words);
  }

  /**
   * The start of a command line whose program ignores Ctrl-C, so that a run can take in its calls.
   */
  static List<String> ignoringInterrupt(String... words) {
    List<String> command =
        new ArrayList<>(List.of("/bin/sh", "-c", "trap '' INT; exec \"$0\" \"$@\""));
    command.addAll(List.of(words));
    return command;
  }

  /** The jar given with {@code --jar}, or the jar in the run folder that is being resumed. */
  Optional<Path> jar() {
    String previous = "";
    for (String word : words) {
      if (previous.equals("--jar") || word.startsWith("--jar=")) {
        return Optional.of(Path.of(word.replaceFirst("^--jar=", "")));
      } else if (words.contains("resume") && Files.exists(Path.of(word, "simulation.jar"))) {
        return Optional.of(Path.of(word, "simulation.jar"));
      }
      previous = word;
    }
    return Optional.empty();
  }

  /** The files that the command gives as parameters, or that the folder it resumes has kept. */
  List<Path> data() {
    return words.stream()
        .flatMap(
            word ->
                word.matches("[^-][^=]*=.+")
                    ? Stream.of(word.split("=", 2)[1].split("[,;]", -1))
                        .map(File::new)
                        .filter(File::isFile)
                        .map(File::toPath)
                    : words.contains("resume")
                        ? DataStore.copiesIn(Path.of(word)).stream()
                        : Stream.<Path>of())
        .toList();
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
