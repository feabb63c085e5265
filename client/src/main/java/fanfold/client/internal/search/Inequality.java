package fanfold.client.internal.search;

import fanfold.core.BadInput;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A constraint as people write it, such as {@code fill >= 99%}, {@code low < high} or {@code a +
 * 2*b <= 1}, with everything moved to one side: a sum that must be above 0, or at least 0. Its
 * numbers are decimals, so that 0.1 + 0.2 is at most 0.3.
 *
 * @param factors the factor of each name in the sum, as the name was typed
 */
public record Inequality(
    String text, Map<String, BigDecimal> factors, BigDecimal constant, boolean strict) {
  private static final Pattern RELATION = Pattern.compile("[<>]=?|≤|≥");
  private static final String NUMBER = "(?:\\d+\\.?\\d*|\\.\\d+)(?:e[-+]?\\d{1,3})? ?%?";
  private static final String END = "(?=\\s*(?:[-+*]|$))";
  private static final String ANY_NAME = "[\\p{L}_][^-+*/=,()]*?";

  /**
   * Reads one inequality, or a chain such as {@code a < b < c}.
   *
   * @param names known names, which may hold what would otherwise be an operator, as in {@code
   *     max-wait}
   */
  public static List<Inequality> allIn(String text, List<String> names) {
    List<String> relations = RELATION.matcher(text).results().map(MatchResult::group).toList();
    if (relations.isEmpty()) {
      throw unreadable(text);
    }
    String[] sides = RELATION.split(text, -1);
    Pattern term = termPattern(names);
    List<Inequality> all = new ArrayList<>();
    for (int i = 0; i < relations.size(); i++) {
      BigDecimal left = BigDecimal.valueOf(relations.get(i).matches(">=?|≥") ? 1 : -1);
      Map<String, BigDecimal> factors = new LinkedHashMap<>();
      if (!add(sides[i], left, term, factors) || !add(sides[i + 1], left.negate(), term, factors)) {
        throw unreadable(text);
      }
      BigDecimal constant = factors.getOrDefault("", BigDecimal.ZERO);
      factors.entrySet().removeIf(each -> each.getKey().isEmpty() || each.getValue().signum() == 0);
      if (factors.isEmpty()) {
        throw new BadInput("the constraint " + BadInput.quote(text) + " depends on nothing");
      }
      all.add(new Inequality(text, factors, constant, relations.get(i).matches("[<>]")));
    }
    return all;
  }

  /** Whether each of its names is one of these, in any letter case. */
  public boolean isAbout(List<String> names) {
    return factors.keySet().stream()
        .allMatch(typed -> names.stream().anyMatch(typed::equalsIgnoreCase));
  }

  /** By how much some values break it, or 0 if they keep it. */
  public double violation(Function<String, BigDecimal> valueOf) {
    BigDecimal sum = constant;
    for (Map.Entry<String, BigDecimal> term : factors.entrySet()) {
      sum = sum.add(term.getValue().multiply(valueOf.apply(term.getKey())));
    }
    return sum.signum() > 0 || (sum.signum() == 0 && !strict)
        ? 0
        : Math.max(Double.MIN_NORMAL, -sum.doubleValue());
  }

  private static Pattern termPattern(List<String> names) {
    String known =
        names.stream()
            .sorted(Comparator.comparingInt(String::length).reversed())
            .map(name -> Pattern.quote(name) + "(?:\\.[\\w.%]+)?|")
            .collect(Collectors.joining());
    return Pattern.compile(
        "(?iu)\\s*(?<sign>[-+]?)\\s*(?:(?<alone>%1$s)(?=\\s*(?:[-+]|$))|(?:(?<before>%1$s)\\s*\\*?\\s*)??(?<name>%2$s)%3$s(?:\\s*\\*\\s*(?<after>%1$s))?)\\s*"
            .formatted(NUMBER, known + ANY_NAME, END));
  }

  /** Adds a side's terms to the factors, its constant under the empty name. False if unreadable. */
  private static boolean add(
      String side, BigDecimal weight, Pattern pattern, Map<String, BigDecimal> factors) {
    Matcher term = pattern.matcher(side);
    for (int at = 0; at == 0 || at < side.length(); at = term.end()) {
      if (!term.region(at, side.length()).lookingAt() || (at > 0 && term.group("sign").isEmpty())) {
        return false;
      }
      BigDecimal factor = term.group("sign").equals("-") ? weight.negate() : weight;
      for (String place : List.of("alone", "before", "after")) {
        factor = term.group(place) == null ? factor : factor.multiply(numberIn(term.group(place)));
      }
      factors.merge(term.group("name") == null ? "" : term.group("name"), factor, BigDecimal::add);
    }
    return true;
  }

  private static BigDecimal numberIn(String text) {
    return new BigDecimal(text.replaceAll("[ %]", "")).movePointLeft(text.endsWith("%") ? 2 : 0);
  }

  private static BadInput unreadable(String text) {
    return new BadInput(
        "a constraint is like 'fill >= 99%', 'low < high' or 'a + 2*b <= 1', not "
            + BadInput.quote(text));
  }
}
