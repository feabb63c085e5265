package fanfold.loopback;

import java.net.URI;
import java.util.Map;
import java.util.TreeMap;

/** What both offline endpoints do when they have no command to run. */
final class Serving {
  private Serving() {}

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
        .forEach((name, value) -> text.append("  export " + name + "=" + forShell(value) + "\n"));
    System.out.println(text + "  " + forShell(launcher()) + " sushi search --backend lambda");
  }

  private static String forShell(String word) {
    return word.matches("[\\w./:,@-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
