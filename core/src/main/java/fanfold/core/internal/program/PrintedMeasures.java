package fanfold.core.internal.program;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Finds the measures in the lines of one stream: {@code name = 1} pairs, JSON objects, or one bare
 * number. A name's last value counts. If that is no finite number, the name has none.
 */
public final class PrintedMeasures {
  /** The name that a bare number has, until the whole run shows whether it is the score. */
  public static final String BARE = "";

  /** A trial keeps the names that it printed last, up to so many. */
  public static final int MOST_NAMES = 50;

  private static final int MOST_LINES_OF_JSON = 1_000;
  private static final String WORD = "[\\p{L}_][\\p{L}\\w.-]{0,40}+";

  /**
   * It takes in all of {@code 12,5}, {@code 3 / 4}, {@code 1 000} or {@code 2k}, so that no part
   * passes for the value. A word is a value too, unless it is the next name.
   */
  private static final String VALUE =
      "[-+−]?(?:\\.?\\d(?:[\\w%+-]|[.,:](?=\\d)| ?/ ?(?=\\d)|\\.(?=e)|\\h(?=\\d{3}\\b|(?:%|[mun]?s\\b)(?!\\h*[=:])))*+|\\p{L}++(?![\\w.-]*+\\h*+[=:]))";

  /** A name of several words must begin its line or follow a separator. */
  private static final Pattern PAIR =
      Pattern.compile(
          "(?i)(?:(?<=^|[,;|\\]])\\h{0,40}+(%1$s(?: %1$s){0,3})|(?<![\\p{L}\\w./-])(%1$s))[\"']?\\h{0,40}+[=:]\\h*+(%2$s)"
              .formatted(WORD, VALUE));

  private static final Pattern NUMBER =
      Pattern.compile(
          "(?i)([-+]?(?:[1-9]\\d{0,2}(?:,\\d{3})++(?:\\.\\d+)?|(?:\\d++\\.?\\d*+|\\.\\d++)(?:e[-+]?\\d+)?)) ?(%|[mun]?s)?");

  private static final Map<String, Double> PARTS_OF_ONE =
      Map.of("%", 1e2, "ms", 1e3, "us", 1e6, "ns", 1e9);

  private static final Pattern COLOUR_OR_BYTE_ORDER_MARK =
      Pattern.compile("\\e\\[[\\d;]*[A-Za-z]|\\uFEFF");

  private final List<Map<String, Double>> trials = new ArrayList<>();
  private final List<String> openJson = new ArrayList<>();
  private final Map<String, Double> values = new LinkedHashMap<>();
  private final int mostLines;
  private int bareNumbers;

  /**
   * Starts to read a stream.
   *
   * @param mostLines 0 if the stream is one trial's. Otherwise each line with a measure is a trial,
   *     up to so many.
   */
  PrintedMeasures(int mostLines) {
    this.mostLines = mostLines;
  }

  /**
   * A typed or printed name as a measure has it: in lower case, with underscores for spaces and
   * dots.
   */
  public static String nameFor(String text) {
    return text.strip().toLowerCase(Locale.ROOT).replaceAll("[\\s.]+", "_");
  }

  void accept(String printed) {
    String line =
        printed.indexOf('\033') < 0 && printed.charAt(0) != '\uFEFF'
            ? printed
            : COLOUR_OR_BYTE_ORDER_MARK.matcher(printed).replaceAll("");
    if (openJson.isEmpty() && !line.strip().equals("{")) {
      read(line.strip());
      return;
    }
    openJson.add(line);
    if (line.startsWith("}")) {
      read(String.join(" ", openJson).strip());
      openJson.clear();
    } else if (openJson.size() > MOST_LINES_OF_JSON) {
      readOpenLines();
    }
  }

  /** The measures of each trial that printed any. */
  List<Map<String, Double>> finish() {
    readOpenLines();
    endTrial();
    return List.copyOf(trials);
  }

  private void readOpenLines() {
    openJson.forEach(line -> read(line.strip()));
    openJson.clear();
  }

  private void read(String line) {
    // A bare number is the score only if it is the last line, and no other line is a bare number.
    // Otherwise it is taken for part of the program's answer.
    values.remove(BARE);
    if (line.indexOf('=') >= 0 || line.indexOf(':') >= 0) {
      if (!line.startsWith("{") || !readJson(line)) {
        PAIR.matcher(line)
            .results()
            .forEach(
                pair ->
                    put(requireNonNullElse(pair.group(1), pair.group(2)), numberIn(pair.group(3))));
      }
    } else if (bareNumbers < 2 && Double.isFinite(numberIn(line)) && bareNumbers++ == 0) {
      values.put(BARE, numberIn(line));
    }
    if (mostLines > 0) {
      endTrial();
    }
  }

  private void endTrial() {
    if (!values.isEmpty() && trials.size() <= mostLines) {
      trials.add(Map.copyOf(values));
    }
    values.clear();
    bareNumbers = 0;
  }

  private boolean readJson(String line) {
    try {
      putFields("", JsonMapper.shared().readTree(line));
      return true;
    } catch (JacksonException notJson) {
      return false;
    }
  }

  private void putFields(String prefix, JsonNode object) {
    object.forEachEntry(
        (name, value) -> {
          if (value.isObject()) {
            putFields(prefix + name + "_", value);
          } else if (!name.isBlank()) {
            put(
                prefix + name,
                value.isBoolean() ? (value.asBoolean() ? 1 : 0) : numberIn(value.asString("")));
          }
        });
  }

  private void put(String printedName, double value) {
    String name = nameFor(printedName);
    values.remove(name);
    if (Double.isFinite(value)) {
      values.put(name, value);
    }
    if (values.size() > MOST_NAMES) {
      values.remove(values.keySet().iterator().next());
    }
  }

  /** NaN unless the text is one number. A percentage is a share, and a time is in seconds. */
  private static double numberIn(String text) {
    Matcher number = NUMBER.matcher(text.replace('−', '-'));
    if (!number.matches()) {
      return Double.NaN;
    }
    return Double.parseDouble(number.group(1).replace(",", ""))
            / PARTS_OF_ONE.getOrDefault(
                requireNonNullElse(number.group(2), "").toLowerCase(Locale.ROOT), 1.0)
        + 0.0;
  }
}
