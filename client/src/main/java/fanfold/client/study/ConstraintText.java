package fanfold.client.study;

import fanfold.core.BadInput;
import fanfold.core.Settings;
import fanfold.core.Simulation;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A constraint as people write it, such as {@code fill >= 99%} or {@code low < high}.
 *
 * @param sign 1 if the left side must be the greater, and -1 if the right side must
 */
record ConstraintText(String left, int sign, boolean strict, String right) {
  private static final Pattern PARTS =
      Pattern.compile("\\s*([^<>≤≥=]+?)\\s*([<>]=?|≤|≥)\\s*([^<>≤≥=]+?)\\s*");
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,3})? ?%?");

  static ConstraintText of(String text) {
    Matcher parts = PARTS.matcher(text);
    if (!parts.matches()) {
      throw new BadInput(
          "a constraint is like 'fill >= 99%' or 'low < high', not " + BadInput.quote(text));
    }
    int sign = parts.group(2).matches(">=?|≥") ? 1 : -1;
    boolean strict = parts.group(2).matches("[<>]");
    return numberIn(parts.group(1)).isPresent()
        ? new ConstraintText(parts.group(3), -sign, strict, parts.group(1))
        : new ConstraintText(parts.group(1), sign, strict, parts.group(3));
  }

  boolean isAbout(List<String> names) {
    return names.stream().anyMatch(left::equalsIgnoreCase);
  }

  /** The number on the right. */
  double bound() {
    return numberIn(right)
        .orElseThrow(
            () ->
                new BadInput(
                    "a constraint on the measure "
                        + left
                        + " needs a number, not "
                        + BadInput.quote(right)));
  }

  /** Whether it holds for a simulation's parameters. */
  boolean holds(Simulation simulation, Settings settings) {
    double lead =
        sign * (valueOf(left, simulation, settings) - valueOf(right, simulation, settings));
    return strict ? lead > 0 : lead >= 0;
  }

  private static double valueOf(String side, Simulation simulation, Settings settings) {
    return numberIn(side)
        .orElseGet(
            () -> {
              if (settings.get(ParameterText.named(simulation, side)) instanceof Number number) {
                return number.doubleValue();
              }
              throw new BadInput("a constraint can compare only numbers, and " + side + " is none");
            });
  }

  private static Optional<Double> numberIn(String text) {
    return Optional.of(text)
        .filter(NUMBER.asMatchPredicate())
        .map(
            number ->
                new BigDecimal(number.replaceAll("[ %]", ""))
                    .movePointLeft(number.endsWith("%") ? 2 : 0)
                    .doubleValue());
  }
}
