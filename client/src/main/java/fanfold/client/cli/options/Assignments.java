package fanfold.client.cli.options;

import static java.util.stream.Collectors.joining;

import fanfold.core.BadInput;
import fanfold.core.Names;
import fanfold.core.play.Player;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * One combination of the values that {@code --vary} lists.
 *
 * @param values in the order in which their keys were named; empty if nothing varies
 */
public record Assignments(Map<String, String> values) {
  /**
   * Every combination. A key that is named twice has all the values.
   *
   * @param keys what may vary
   * @param isList the keys whose values hold commas, even where no semicolon shows that
   */
  public static List<Assignments> all(
      List<String> varied, Set<String> keys, Predicate<String> isList, int most) {
    Map<String, List<String>> lists = new LinkedHashMap<>();
    for (String text : varied) {
      String[] parts = text.split("=", 2);
      String key =
          Names.find("name to vary", parts[0].strip().replaceFirst("^--", ""), new TreeSet<>(keys));
      String listed = parts.length == 1 ? "" : parts[1];
      Stream.of(listed.split(isList.test(key) || listed.contains(";") ? ";" : ",", -1))
          .map(String::strip)
          .filter(value -> !value.isEmpty())
          .forEach(lists.computeIfAbsent(key, _ -> new ArrayList<>())::add);
    }
    List<Assignments> candidates = List.of(new Assignments(Map.of()));
    for (Map.Entry<String, List<String>> list : lists.entrySet()) {
      List<String> values = checked(list.getKey(), list.getValue(), isList.test(list.getKey()));
      if ((long) candidates.size() * values.size() > most) {
        throw new BadInput("--vary gives more than the limit of " + most + " candidates");
      }
      candidates =
          candidates.stream()
              .flatMap(each -> values.stream().map(value -> each.with(list.getKey(), value)))
              .toList();
    }
    return candidates;
  }

  /** A study's settings, with the one for a game's players under its plain name. */
  public static Assignments shownOf(Map<String, String> parameters) {
    Map<String, String> shown = new LinkedHashMap<>(parameters);
    Optional.ofNullable(shown.remove(Player.PARAMETER.name()))
        .ifPresent(names -> shown.putIfAbsent("player", names));
    return new Assignments(shown);
  }

  /** Such as {@code agents=3 minutes=2}. */
  public String name() {
    return values.entrySet().stream()
        .map(value -> value.getKey() + "=" + value.getValue().replaceAll("\\s+", " "))
        .collect(joining(" "));
  }

  // Refuses a value such as 000, which most likely comes from splitting 1,000 at its comma.
  private static List<String> checked(String key, List<String> values, boolean isList) {
    if (isList && values.size() < 2) {
      throw new BadInput(
          "each value of %1$s is a list, so --vary takes them between semicolons, as in '%1$s=A,B;C,D'"
              .formatted(key));
    } else if (values.size() < 2 || values.stream().anyMatch(value -> value.matches("0\\d\\d"))) {
      throw new BadInput(
          "--vary %1$s needs two or more values, as in %1$s=A,B; values with commas go between"
                  .formatted(key)
              + " semicolons, as in '%s=A,B;C,D'".formatted(key));
    }
    return values;
  }

  private Assignments with(String key, String value) {
    Map<String, String> more = new LinkedHashMap<>(values);
    more.put(key, value);
    return new Assignments(more);
  }
}
