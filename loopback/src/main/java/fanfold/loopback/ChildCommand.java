package fanfold.loopback;

import fanfold.core.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The command that {@code scripts/local-lambda} runs against its endpoint. */
final class ChildCommand {
  /** The exit statuses of a run that can be resumed: cost cap, SIGINT and SIGTERM. */
  private static final Set<Integer> RESUMABLE = Set.of(3, 130, 143);

  private final List<String> words;
  private volatile @Nullable Process process;

  ChildCommand(List<String> words) {
    this.words = List.copyOf(words);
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

  int run(Endpoint endpoint) throws InterruptedException {
    ProcessBuilder builder = new ProcessBuilder(words).inheritIO();
    builder.environment().keySet().removeIf(name -> name.startsWith("AWS_"));
    builder.environment().putAll(endpoint.clientEnvironment());
    try {
      Process started = builder.start();
      process = started;
      return started.waitFor();
    } catch (IOException e) {
      throw new BadInput("cannot run " + BadInput.quote(words.getFirst()), e);
    }
  }

  /** Asks the command to stop and waits for it. Call this while the endpoint still answers. */
  void stop() {
    Process started = process;
    if (started != null) {
      started.destroy();
      if (RESUMABLE.contains(started.onExit().join().exitValue())) {
        System.err.println("To go on without AWS, put scripts/local-lambda before that command.");
      }
    }
  }
}
