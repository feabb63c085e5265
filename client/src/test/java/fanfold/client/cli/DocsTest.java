package fanfold.client.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assumptions.assumeThat;

import fanfold.client.cli.terminal.Terminal;
import fanfold.client.internal.backend.Fixtures;
import fanfold.core.internal.program.SearchPath;
import fanfold.loopback.Endpoint;
import fanfold.loopback.FaultScript;
import fanfold.loopback.InProcessFunction;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

/**
 * Runs every {@code ./fanfold} command in the docs' code blocks. One that follows a {@code $} must
 * print the lines shown under it. Any other plays fewer trials, and must only succeed. {@code
 * deploy} and {@code undeploy} need SAM, and are tested on LocalStack.
 */
class DocsTest {
  private static final Pattern COMMAND =
      Pattern.compile("(\\$ )?(?:.* )?\\./fanfold (.*?)(?: > (\\S+))?(?: +#.*)?");
  private static final Pattern FILE = Pattern.compile("[\\w-]+\\.(txt|yaml)|my-(run|fleet)(/.+)?");
  private static final Map<String, String> SMALL =
      Map.of(
          "--games",
          "200",
          "--layouts",
          "10k",
          "--trials",
          "2k",
          "--calls",
          "3",
          "--sleep",
          "0",
          "--population",
          "4");

  /** These pages are for look-up, and show no command that runs from a checkout. */
  private static final Set<String> WITHOUT_COMMANDS =
      Set.of("architecture.md", "files.md", "library.md", "performance.md");

  @AutoClose private static Endpoint endpoint;
  @TempDir Path folder;
  private int commandsRun;

  @BeforeAll
  static void serve() throws IOException {
    endpoint = new Endpoint(new InProcessFunction(Fixtures.TEMPLATE), FaultScript.FAULTLESS);
  }

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(Path.of("../docs"))) {
      return Stream.concat(Stream.of(Path.of("../README.md")), docs.sorted())
          .filter(page -> page.toString().endsWith(".md"))
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyCommandWorks(Path page) throws Exception {
    Files.writeString(
        folder.resolve("fleet.txt"), "aaaaa.bbbb\nccc.ddd.ee\n" + "..........\n".repeat(8));
    Matcher blocks = Pattern.compile("(?ms)^```\\w*\\n(.*?)^```").matcher(Files.readString(page));
    while (blocks.find()) {
      List<String> lines = blocks.group(1).replace("\\\n", "").lines().toList();
      for (int i = 0; i < lines.size(); i++) {
        follow(
            lines.get(i),
            lines.stream().skip(i + 1L).takeWhile(line -> !line.startsWith("$ ")).toList());
      }
    }
    assertThat(commandsRun > 0)
        .as("whether %s has commands", page)
        .isEqualTo(!WITHOUT_COMMANDS.contains(page.getFileName().toString()));
  }

  private void follow(String line, List<String> below) throws Exception {
    Matcher command = COMMAND.matcher(line);
    if (line.startsWith("$ cat ")) {
      Files.write(folder.resolve(line.substring("$ cat ".length())), below);
    } else if (line.matches("cc .* examples/.*")) {
      compile(line);
    } else if (command.matches() && !command.group(2).matches("(un)?deploy.*")) {
      commandsRun++;
      boolean showsOutput = command.group(1) != null;
      List<String> words = adapted(wordsOf(command.group(2)), showsOutput);
      Cli cli = Cli.run(words.getFirst(), words.stream().skip(1).toArray());
      assertThat(cli.status()).as("%s%n%s", line, cli.err()).isZero();
      if (showsOutput) {
        assertThat(cli.out().lines())
            .as(line)
            .containsSubsequence(below.stream().filter(shown -> !shown.equals("...")).toList());
      }
      if (command.group(3) != null) {
        Files.writeString(folder.resolve(command.group(3)), cli.out());
      }
    }
  }

  private void compile(String line) throws IOException, InterruptedException {
    assumeThat(SearchPath.find("cc", SearchPath.own())).isPresent();
    String examples = Path.of("../examples").toAbsolutePath().toString();
    int status =
        new ProcessBuilder("sh", "-c", line.replace("examples", "\"$0\""), examples)
            .directory(folder.toFile())
            .start()
            .waitFor();
    assertThat(status).as(line).isZero();
  }

  private List<String> adapted(List<String> written, boolean fullSize) {
    List<String> words = new ArrayList<>(written);
    words.replaceAll(word -> FILE.matcher(word).matches() ? folder.resolve(word).toString() : word);
    words.replaceAll(word -> word.startsWith("examples/") ? "../" + word : word);
    words.replaceAll(word -> word.replace("./solver", "'" + folder.resolve("solver") + "'"));
    CommandLine command = Main.commandLine(Terminal.ofProcess(), words.getFirst());
    for (String word : written) {
      command = command.getSubcommands().getOrDefault(word, command);
    }
    Map<String, ?> options = command.getCommandSpec().optionsMap();
    if (!fullSize && !words.contains("--exact") && !words.contains("resume")) {
      SMALL.forEach((option, value) -> set(words, options, option, value));
      if (options.containsKey("--population")) {
        set(words, options, "--games", "4k");
        set(words, options, "--trials", "20k");
      }
    }
    if (words.contains("balance")) {
      set(words, options, "--games", "10");
    } else if (words.getFirst().matches("run|search") && words.get(1).contains("examples/games")) {
      set(words, options, "--player", "random");
    } else if (words.contains("--program")) {
      set(words, options, "--trials", "4");
    } else if (words.contains("place")) {
      set(words, options, "--games", "400");
    } else if (words.containsAll(List.of("battleship", "train"))) {
      set(words, options, "--games", "10k");
    } else if (words.contains("companion")) {
      words.add(folder.resolve("game.txt").toString());
    }
    // Racing all orders of the default rules takes minutes, and is tested on smaller ones.
    words.remove("--exhaustive");

    set(words, options, "--endpoint-url", endpoint.uri().toString());
    return words;
  }

  private static void set(List<String> words, Map<String, ?> options, String option, String value) {
    if (words.contains(option)) {
      words.set(words.indexOf(option) + 1, value);
    } else if (options.containsKey(option)) {
      words.addAll(List.of(option, value));
    }
  }

  /** Lets a shell undo the quotes. */
  private static List<String> wordsOf(String arguments) throws IOException {
    ProcessBuilder shell = new ProcessBuilder("sh", "-c", "printf '%s\\0' " + arguments);
    shell.environment().put("jar", "../examples/queue/target/queue.jar");
    shell.environment().put("shop", "../examples/inventory/target/inventory.jar");
    shell.environment().put("demand", "../examples/inventory/demand.csv");
    return Pattern.compile("\0")
        .splitAsStream(new String(shell.start().getInputStream().readAllBytes(), UTF_8))
        .toList();
  }
}
