package fanfold.client.cli.battleship;

import fanfold.core.BadInput;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * One combination of the values that {@code --vary} lists.
 *
 * @param name such as {@code board=9x9}, or nothing if no option varies
 * @param options every option's value
 */
record Variant(String name, Map<String, String> options) {
  private static final int MOST = 24;

  /** The values of these are lists themselves. */
  private static final Set<String> WITH_COMMAS = Set.of("ships", "blocked");

  /** Lays each combination over the plain options. An option named twice has all the values. */
  static List<Variant> all(Map<String, String> plain, List<String> varied) {
    Map<String, List<String>> values = new LinkedHashMap<>();
    for (String text : varied) {
      String[] parts = text.split("=", 2);
      String option = parts[0].strip().toLowerCase(Locale.ROOT).replaceFirst("^--", "");
      if (!plain.containsKey(option)) {
        throw BadInput.unknown("option to vary", option, new TreeSet<>(plain.keySet()));
      }
      String between = WITH_COMMAS.contains(option) ? "[;|]" : "[,;|]";
      Stream.of(parts.length == 1 ? new String[0] : parts[1].split(between, -1))
          .map(String::strip)
          .filter(value -> !value.isEmpty() || option.equals("blocked"))
          .forEach(values.computeIfAbsent(option, _ -> new ArrayList<>())::add);
    }
    List<Variant> variants = List.of(new Variant("", plain));
    for (Map.Entry<String, List<String>> option : values.entrySet()) {
      variants = combined(variants, option.getKey(), option.getValue());
    }
    return variants;
  }

  private static List<Variant> combined(List<Variant> some, String option, List<String> values) {
    if (values.size() < 2) {
      throw new BadInput(
          "--vary %s needs two or more values, as in board=10x10,9x9 or wrap=no,yes; lists go"
                  .formatted(option)
              + " between semicolons, as in 'ships=5,4,3;4,4,4'");
    }
    if (some.size() * values.size() > MOST) {
      throw new BadInput("--vary gives more than the limit of " + MOST + " variants");
    }
    return some.stream().flatMap(each -> values.stream().map(v -> each.with(option, v))).toList();
  }

  private Variant with(String option, String value) {
    Map<String, String> changed = new HashMap<>(options);
    changed.put(option, value.equalsIgnoreCase("none") ? "" : value);
    String shown = value.isEmpty() ? "none" : value.replaceAll("\\s+", " ");
    return new Variant((name + " " + option + "=" + shown).strip(), changed);
  }
}
