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
 * One combination of the values that {@code --vary} lists.
 *
 * @param name the varied values, such as {@code spacing=apart}; empty if nothing varies
 * @param options the values of the command's options that are not rules
 */
record RulesCandidate(String name, Rules rules, Map<String, String> options) {
  /** A title that lists the rules that all candidates share. */
  static String title(List<RulesCandidate> candidates) {
    return candidates.getFirst().rules.phrases().stream()
        .filter(
            phrase -> candidates.stream().allMatch(each -> each.rules.phrases().contains(phrase)))
        .collect(joining(", ", "Battleship: ", ""));
  }

  /** Runs the step, and adds the candidate's name to any {@link BadInput} that it throws. */
  static <T> T withNameInErrors(String name, Supplier<T> step) {
    try {
      return step.get();
    } catch (BadInput e) {
      throw name.isEmpty()
          ? e
          : new BadInput("with " + BadInput.quote(name) + ", " + e.getMessage(), e);
    }
  }

  <T> T withNameInErrors(Supplier<T> step) {
    return withNameInErrors(name, step);
  }

  <T> T get(Parameter<T> option) {
    return withNameInErrors(
        () -> option.reader().apply(requireNonNull(options.get(option.name()))));
  }
}
