package fanfold.core;

import fanfold.core.internal.DataStore;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * Declares one parameter of a simulation. Values are passed as text, and {@link Settings#get}
 * parses them.
 *
 * <pre>{@code
 * static final Parameter<Integer> AGENTS = Parameter.whole("agents", "How many answer.", 3, 1, 99);
 * }</pre>
 *
 * <p>A parameter is immutable, and thread-safe if its reader is. Those from the factory methods
 * are.
 *
 * @param <T> the type of its value
 * @param name what users type before the equals sign
 * @param help one sentence for the list of parameters
 * @param fallback the default value, as text
 * @param reader parses text into a value, or throws {@link BadInput}
 */
public record Parameter<T>(String name, String help, String fallback, Function<String, T> reader) {
  /** Any text, without the white space around it. */
  public static Parameter<String> text(String name, String help, String fallback) {
    return new Parameter<>(name, help, fallback, String::strip);
  }

  /** A whole number from min to max, written as {@link Counts} reads it. */
  public static Parameter<Integer> whole(String name, String help, int fallback, int min, int max) {
    return new Parameter<>(
        name, help, Integer.toString(fallback), text -> (int) Counts.parse(name, text, min, max));
  }

  /** A number such as {@code 0.25} or {@code 1e-6}, from min to max. */
  public static Parameter<Double> real(
      String name, String help, double fallback, double min, double max) {
    return new Parameter<>(
        name,
        help,
        plain(fallback),
        text -> {
          boolean numeric = text.strip().matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");
          double value = numeric ? Double.parseDouble(text) : Double.NaN;
          if (!Double.isFinite(value) || value < min || value > max) {
            throw new BadInput(
                "%s must be a number from %s to %s, written like 2.5, not %s"
                    .formatted(name, plain(min), plain(max), BadInput.quote(text)));
          }
          return value;
        });
  }

  /**
   * An order of all these items, separated by commas or spaces, in any letter case. The default is
   * the order given here. A search can optimise it: see {@link Ranking}.
   */
  public static Parameter<List<String>> order(String name, String help, List<String> items) {
    String all = String.join(",", items);
    return new Parameter<>(
        name,
        help,
        all,
        text -> {
          List<String> order =
              Arrays.stream(
                      text.split(text.contains(",") || items.size() == 1 ? "," : "[\\s;]", -1))
                  .filter(item -> !item.isBlank())
                  .map(item -> Names.find(name + " item", item, items))
                  .toList();
          if (order.size() != items.size() || !order.containsAll(items)) {
            throw new BadInput(
                name + " must list each of " + all + " once, not " + BadInput.quote(text));
          }
          return order;
        });
  }

  /**
   * A data file of up to 50 MB. Users give its path. Fanfold keeps a copy in the run folder, and
   * uploads it for a run on Lambda.
   *
   * <pre>{@code
   * Parameter.file("demand", "A table of daily demand.", file -> file.column("units"))
   * }</pre>
   *
   * @param parser runs once for each file. All threads share its result, so none may change that.
   */
  public static <T> Parameter<T> file(String name, String help, Function<DataFile, T> parser) {
    return new Parameter<>(name, help, "", new FileReader<>(name, parser));
  }

  /** Whether {@link #file} made this parameter. */
  public boolean isFile() {
    return reader instanceof FileReader;
  }

  /** A switch that is off unless set. */
  public static Parameter<Boolean> flag(String name, String help) {
    return new Parameter<>(
        name,
        help,
        "false",
        text ->
            switch (text.strip().toLowerCase(Locale.ROOT)) {
              case "true", "yes", "on" -> true;
              case "false", "no", "off" -> false;
              default ->
                  throw new BadInput(name + " must be true or false, not " + BadInput.quote(text));
            });
  }

  /** One of an enum's constants, written in any letter case and with hyphens. */
  public static <E extends Enum<E>> Parameter<E> choice(String name, String help, E fallback) {
    E[] choices = fallback.getDeclaringClass().getEnumConstants();
    List<String> words = Arrays.stream(choices).map(Parameter::wordFor).toList();
    return new Parameter<>(
        name,
        help,
        wordFor(fallback),
        text -> {
          int index = words.indexOf(text.strip().toLowerCase(Locale.ROOT).replaceAll("[_ ]", "-"));
          if (index < 0) {
            throw BadInput.unknown(name, text, words);
          }
          return choices[index];
        });
  }

  /** How users write an enum's constant: {@code RANDOM_ORDER} is {@code random-order}. */
  public static String wordFor(Enum<?> choice) {
    return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private static final class FileReader<T> implements Function<String, T> {
    private final Map<String, T> parsed = new ConcurrentHashMap<>();
    private final String name;
    private final Function<DataFile, T> parser;

    FileReader(String name, Function<DataFile, T> parser) {
      this.name = name;
      this.parser = parser;
    }

    @Override
    public T apply(String reference) {
      if (reference.isEmpty()) {
        throw new BadInput("give a data file, as " + name + "=FILE");
      }
      return parsed.computeIfAbsent(
          reference, key -> parser.apply(new DataFile(key, DataStore.bytesOf(key))));
    }
  }

  private static String plain(double number) {
    return Double.toString(number).replaceFirst("\\.0(?=E|$)", "");
  }
}
