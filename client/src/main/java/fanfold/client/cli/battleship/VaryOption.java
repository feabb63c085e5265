package fanfold.client.cli.battleship;

import fanfold.client.cli.options.Assignments;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import picocli.CommandLine.Option;

/** The {@code --vary} option, which repeats a command under several sets of rules. */
final class VaryOption {
  private static final Set<String> LISTS = Set.of("ships", "blocked");
  private static final int MAX_CANDIDATES = 24;

  @Option(
      names = "--vary",
      paramLabel = "OPTION=A,B",
      description =
          "Compare several values of an option, like spacing=touch,apart. Separate values that"
              + " hold commas with semicolons: 'ships=5,4,3;4,4,4'. Repeat --vary to compare all"
              + " combinations, up to 24.")
  List<String> varied = new ArrayList<>();

  /**
   * Every candidate, or a single unnamed one if nothing varies.
   *
   * @param options the command's other options that may vary, as they were given
   */
  List<RulesCandidate> candidates(BoardOptions board, Map<String, String> options) {
    Map<String, String> given = new HashMap<>(board.parameters());
    given.putAll(options);
    return Assignments.all(varied, given.keySet(), LISTS::contains, MAX_CANDIDATES).stream()
        .map(assignments -> candidate(assignments, given, options.keySet()))
        .toList();
  }

  private static RulesCandidate candidate(
      Assignments assignments, Map<String, String> given, Set<String> optionNames) {
    Map<String, String> values = new HashMap<>(given);
    assignments
        .values()
        .forEach(
            (option, value) -> values.put(option, value.equalsIgnoreCase("none") ? "" : value));
    Map<String, String> options = new HashMap<>(values);
    options.keySet().retainAll(optionNames);
    values.keySet().removeAll(optionNames);
    return new RulesCandidate(
        assignments.name(),
        RulesCandidate.withNameInErrors(assignments.name(), () -> BoardOptions.rulesOf(values)),
        options);
  }
}
