package fanfold.client.study;

import static java.util.Objects.requireNonNull;

import fanfold.core.BadInput;
import fanfold.core.Counts;
import fanfold.core.Dimension;
import fanfold.core.LogRange;
import fanfold.core.Names;
import fanfold.core.Parameter;
import fanfold.core.Range;
import fanfold.core.Ranking;
import fanfold.core.Simulation;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds a simulation's parameters by name, and reads the ranges that people type for them. */
public final class ParameterText {
  private static final String NUMBER =
      "[-+]?(?:\\d[\\d,_]*(?:\\.\\d+)?|\\.\\d+)(?:e[-+]?\\d{1,2}|[kmb])?";
  private static final Pattern RANGE =
      Pattern.compile(
          "(?i)\\s*(%1$s)\\s*\\.\\.\\s*(%1$s)\\s*(?::\\s*(log|%1$s)\\s*)?".formatted(NUMBER));

  private static final Pattern ORDER = Pattern.compile("(?is)(.*\\S)\\s*:\\s*order\\s*");

  private ParameterText() {}

  /**
   * The parameter with this name, in any letter case.
   *
   * @throws BadInput if there is none
   */
  public static Parameter<?> named(Simulation simulation, String typed) {
    List<String> names = simulation.parameters().stream().map(Parameter::name).toList();
    return simulation
        .parameters()
        .get(names.indexOf(Names.find(simulation.name() + " parameter", typed, names)));
  }

  /**
   * Whether the text is a range, like {@code 10..30}, {@code 0..1:0.05} or {@code 1e-4..1:log}, or
   * items to order, like {@code a,b,c:order}.
   */
  public static boolean isRange(String text) {
    return RANGE.matcher(text).matches() || ORDER.matcher(text).matches();
  }

  /**
   * Reads a range. Without a step, whole numbers go by 1. Other numbers keep the step of the
   * declared range, or else go by a power of ten that gives at least a thousand values.
   */
  static Dimension range(Parameter<?> parameter, String text, Optional<Dimension> declared) {
    Matcher order = ORDER.matcher(text);
    if (order.matches()) {
      return ranking(parameter, order.group(1));
    }
    Matcher range = RANGE.matcher(text);
    if (!range.matches()
        || !(parameter.reader().apply(range.group(1)) instanceof Number first)
        || !(parameter.reader().apply(range.group(2)) instanceof Number last)) {
      throw new BadInput(
          "%s cannot take the range %s, which needs a number and a form like 10..30"
              .formatted(parameter.name(), BadInput.quote(text)));
    }
    String step = range.group(3);
    boolean whole = isWhole(first) && isWhole(last) && !takesFraction(parameter, step);
    if ("log".equalsIgnoreCase(step)
        || (step == null && declared.orElse(null) instanceof LogRange)) {
      return new LogRange(parameter.name(), first.doubleValue(), last.doubleValue(), whole);
    }
    BigDecimal low = new BigDecimal(first.toString());
    BigDecimal high = new BigDecimal(last.toString());
    BigDecimal width = high.subtract(low);
    BigDecimal usual =
        whole
            ? BigDecimal.ONE
            : declared.orElse(null) instanceof Range known && known.step().compareTo(width) < 0
                ? known.step()
                : BigDecimal.ONE.scaleByPowerOfTen(width.precision() - width.scale() - 4);
    return new Range(
        parameter.name(),
        low,
        high,
        step == null
            ? usual
            : whole
                ? BigDecimal.valueOf(Counts.parse("a step", step, 1, Integer.MAX_VALUE))
                : BigDecimal.valueOf(
                    Parameter.real("a step", "", 1, 0, Double.MAX_VALUE).reader().apply(step)));
  }

  private static Ranking ranking(Parameter<?> parameter, String list) {
    List<String> items =
        Stream.of(list.split(list.matches("(?s).*[,;].*") ? "[,;]" : "\\s+", -1))
            .map(String::strip)
            .filter(item -> !item.isEmpty())
            .toList();
    if (items.size() < 2 || Set.copyOf(items).size() < items.size()) {
      throw new BadInput(
          "an order needs two or more items, each once, as in %s=a,b,c:order"
              .formatted(parameter.name()));
    }
    requireNonNull(parameter.reader().apply(String.join(",", items)));
    return new Ranking(parameter.name(), items, List.of());
  }

  private static boolean isWhole(Object number) {
    return number instanceof Integer || number instanceof Long;
  }

  /** A program's parameter takes any number, so a step such as 0.05 makes it a real one. */
  private static boolean takesFraction(Parameter<?> parameter, @Nullable String step) {
    try {
      return step != null && parameter.reader().apply(step) instanceof Double;
    } catch (BadInput _) {
      return false;
    }
  }
}
