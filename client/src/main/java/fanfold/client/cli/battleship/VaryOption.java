package fanfold.client.cli.battleship;

import fanfold.client.cli.common.Assignments;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import picocli.CommandLine.Option;

/** Asks one question under several rules. */
final class VaryOption {
  private static final Set<String> LISTS = Set.of("ships", "blocked");
  private static final int MOST_VARIANTS = 24;

  @Option(
      names = "--vary",
      paramLabel = "OPTION=A,B",
      description =
          "Compare up to 24 variants, like spacing=touch,apart. Lists go between semicolons:"
              + " 'ships=5,4,3;4,4,4'. Repeat it for all combinations.")
  List<String> varied = new ArrayList<>();

  /**
   * Every variant, or a single one without a name if nothing varies.
   *
   * @param own the command's other options that may vary, as they were given
   */
  List<RuleVariant> setups(BoardOptions board, Map<String, String> own) {
    Map<String, String> plain = new HashMap<>(board.parameters());
    plain.putAll(own);
    return Assignments.all(varied, plain.keySet(), LISTS::contains, MOST_VARIANTS).stream()
        .map(variant -> setup(variant, plain, own.keySet()))
        .toList();
  }

  private static RuleVariant setup(
      Assignments variant, Map<String, String> plain, Set<String> ownNames) {
    Map<String, String> values = new HashMap<>(plain);
    variant
        .values()
        .forEach(
            (option, value) -> values.put(option, value.equalsIgnoreCase("none") ? "" : value));
    Map<String, String> own = new HashMap<>(values);
    own.keySet().retainAll(ownNames);
    values.keySet().removeAll(ownNames);
    return new RuleVariant(
        variant.name(),
        RuleVariant.naming(variant.name(), () -> BoardOptions.rulesOf(values)),
        own);
  }
}
