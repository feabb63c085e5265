package fanfold.client.cli.battleship;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import fanfold.core.BadInput;
import fanfold.core.Parameter;
import fanfold.games.battleship.Rules;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * One variant of a question.
 *
 * @param name what sets it apart from the other variants, if there are any
 * @param own the values of the command's options that are not rules
 */
record RuleVariant(String name, Rules rules, Map<String, String> own) {
  /** Names the rules that all variants have in common. */
  static String title(List<RuleVariant> setups) {
    return setups.getFirst().rules.phrases().stream()
        .filter(phrase -> setups.stream().allMatch(each -> each.rules.phrases().contains(phrase)))
        .collect(joining(", ", "Battleship: ", ""));
  }

  /** Makes a refusal say which variant it is about. */
  static <T> T naming(String name, Supplier<T> step) {
    try {
      return step.get();
    } catch (BadInput e) {
      throw name.isEmpty()
          ? e
          : new BadInput("with " + BadInput.quote(name) + ", " + e.getMessage(), e);
    }
  }

  <T> T naming(Supplier<T> step) {
    return naming(name, step);
  }

  <T> T get(Parameter<T> option) {
    return naming(() -> option.reader().apply(requireNonNull(own.get(option.name()))));
  }
}
