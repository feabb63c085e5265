package fanfold.client.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import fanfold.client.report.Report;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.file.Path;
import picocli.CommandLine.Model.CommandSpec;

/**
 * What a command talks to: results go to {@code out}, progress and notes to {@code err}.
 *
 * @param colour whether {@code out} may be coloured
 * @param live whether a line of {@code err} can be redrawn
 * @param runs where run folders go by default
 * @param cache the folder for cached files, which can be made again
 */
public record Terminal(
    Keyboard keyboard,
    PrintWriter out,
    PrintWriter err,
    boolean colour,
    boolean live,
    Path runs,
    Path cache) {

  /** The top command, which holds the terminal for all others. */
  public interface Owner {
    Terminal terminal();
  }

  /** The terminal that a command runs in. */
  public static Terminal of(CommandSpec command) {
    return ((Owner) command.root().userObject()).terminal();
  }

  /** Prints a result. */
  public void show(Report report, boolean json) {
    out.print(json ? report.toJson() : report.toText(colour));
    out.flush();
  }

  /**
   * The process's own terminal. Java cannot tell whether each stream is a terminal, so the launcher
   * script passes that in.
   */
  public static Terminal ofProcess() {
    String terminals = System.getProperty("fanfold.terminals", "");
    PrintWriter out = new PrintWriter(System.out, true, UTF_8);
    return new Terminal(
        terminals.contains("keys")
            ? new LineEditor()
            : Keyboard.of(new BufferedReader(new InputStreamReader(System.in, UTF_8)), out),
        out,
        new PrintWriter(System.err, true, UTF_8),
        terminals.contains("out") && System.getenv().getOrDefault("NO_COLOR", "").isEmpty(),
        terminals.contains("err"),
        Path.of("fanfold-runs"),
        userCache().resolve("fanfold"));
  }

  private static Path userCache() {
    String named = System.getenv().getOrDefault("XDG_CACHE_HOME", "");
    String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
    return named.isEmpty() ? Path.of(home, ".cache") : Path.of(named);
  }
}
