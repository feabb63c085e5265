package fanfold.core.internal;

import static java.util.stream.Collectors.joining;

import fanfold.core.BadInput;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.ObjectUtils;

/** Reads and writes a command line as a shell would, with nothing expanded. */
public final class ShellWords {
  // Any other backslash stays, as in a Windows path.
  private static final Pattern PART =
      Pattern.compile(
          "(?<space>\\s+)|'(?<single>[^']*)'|\"(?<double>(?:\\\\\"|[^\"])*+)\"|\\\\(?<escaped>[\\s'\"])|(?<plain>[^\\s'\"])");

  private ShellWords() {}

  /**
   * The words, which quotes hold together.
   *
   * @throws BadInput if a quote is not closed
   */
  public static List<String> split(String line) {
    List<String> words = new ArrayList<>();
    Matcher part = PART.matcher(line);
    boolean inWord = false;
    for (int at = 0; at < line.length(); at = part.end()) {
      if (!part.region(at, line.length()).lookingAt()) {
        throw new BadInput("a quote is not closed in " + BadInput.quote(line));
      }
      boolean space = part.group("space") != null;
      if (!space) {
        String text =
            part.group("double") != null
                ? part.group("double").replace("\\\"", "\"")
                : ObjectUtils.firstNonNull(
                    part.group("single"), part.group("escaped"), part.group("plain"));
        words.add((inWord ? words.remove(words.size() - 1) : "") + text);
      }
      inWord = !space;
    }
    return words;
  }

  /** The text as one word that this system's shell leaves alone. */
  public static String quote(String text) {
    if (text.matches("[\\w./:@,=+-]+")) {
      return text;
    }
    return File.separatorChar == '/' ? "'" + text.replace("'", "'\\''") + "'" : '"' + text + '"';
  }

  public static String join(List<String> words) {
    return words.stream().map(ShellWords::quote).collect(joining(" "));
  }
}
