package fanfold.loopback;

import fanfold.core.internal.ShellWords;
import java.net.URI;
import java.util.Map;
import java.util.TreeMap;
import picocli.CommandLine;

/** What both offline endpoints do when they have no command to run. */
final class Serving {
  private Serving() {}

  /**
   * Runs a script's program, and exits. What follows its options is another command, left as it is.
   */
  static void runAndExit(Object program, String script, String[] args) {
    System.exit(
        new CommandLine(program)
            .setCommandName(script)
            .setExpandAtFiles(false)
            .setStopAtPositional(true)
            .execute(args));
  }

  /** How the user started this program. */
  static String script(String usual) {
    return System.getProperty("fanfold.script", usual);
  }

  /** The Fanfold launcher that belongs to this copy. */
  static String launcher() {
    return System.getProperty("fanfold.launcher", "./fanfold");
  }

  /** Prints the commands for another terminal. */
  static void announce(URI endpoint, Map<String, String> environment) {
    StringBuilder text =
        new StringBuilder("Serving at " + endpoint + " until Ctrl-C. In another terminal:\n\n");
    text.append("  unset AWS_PROFILE AWS_DEFAULT_PROFILE AWS_SESSION_TOKEN\n");
    new TreeMap<>(environment)
        .forEach(
            (name, value) ->
                text.append("  export " + name + "=" + ShellWords.quote(value) + "\n"));
    System.out.println(
        text + "  " + ShellWords.quote(launcher()) + " sushi search --backend lambda");
  }
}
