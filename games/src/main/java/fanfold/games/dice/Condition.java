package fanfold.games.dice;

import static java.util.stream.Collectors.joining;

import fanfold.core.BadInput;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A set of integers, written as a value, a range, a comparison, or a list of those. */
public record Condition(List<Span> spans) implements IntPredicate {
  private static final int BELOW_ALL = Integer.MIN_VALUE;
  private static final int ABOVE_ALL = Integer.MAX_VALUE;
  private static final Pattern PART =
      Pattern.compile("([<>!=]=|[<>=]|)(-?\\d{1,9})(?:(?:-|\\.\\.)(-?\\d{1,9})|(\\+))?");

  private static final Pattern GROUPED_DIGITS = Pattern.compile("(?<!\\d)\\d{1,3},\\d{3}(?!\\d)");

  /** The numbers from low to high, both included. */
  public record Span(int low, int high) {
    @Override
    public String toString() {
      if (low == high) {
        return Integer.toString(low);
      }
      return low == BELOW_ALL
          ? "at most " + high
          : high == ABOVE_ALL ? "at least " + low : low + " to " + high;
    }
  }

  public Condition {
    spans = List.copyOf(spans);
  }

  public static Condition atMost(int value) {
    return new Condition(List.of(new Span(BELOW_ALL, value)));
  }

  public static Condition atLeast(int value) {
    return new Condition(List.of(new Span(value, ABOVE_ALL)));
  }

  public static Condition exactly(int value) {
    return new Condition(List.of(new Span(value, value)));
  }

  /**
   * Reads {@code 8}, {@code 6,8}, {@code 4-6}, {@code >=10}, {@code 10+} or {@code at most 1}.
   *
   * @param what the condition's name in an error message
   */
  public static Condition parse(String what, String typed) {
    String text =
        typed
            .toLowerCase(Locale.ROOT)
            .replaceAll("[\\h\\v]+", " ")
            .replaceAll("at[- ]least|≥", ">=")
            .replaceAll("at[- ]most|≤", "<=")
            .replaceAll("(?:more|greater) than", ">")
            .replaceAll("(?:less|fewer) than", "<")
            .replaceAll("(?<=\\d) or (?:more|higher)", "+")
            .replaceAll("(-?\\d{1,9}) or (?:less|fewer|lower)", "<=$1")
            .replace("exactly", "=")
            .replaceAll("[\\u2013\\u2212]", "-")
            .replaceAll(" to | - ", "..")
            .replaceAll("([<>=]) ", "$1")
            .replaceAll("(?:[,; ]|or)++", " ")
            .strip();
    List<Span> spans = new ArrayList<>();
    for (String word : text.split(" ", -1)) {
      Matcher part = PART.matcher(word);
      List<Span> read = part.matches() ? spansOf(part) : List.of();
      // In 1,000 the comma could separate two values or group the digits of one, so it is refused.
      if (read.isEmpty() || word.matches("0\\d\\d")) {
        throw new BadInput(
            "%s is a value, a list or a comparison, like 8, 6,8, 4-6 or '>=10', not %s"
                .formatted(what, BadInput.quote(typed)));
      }
      spans.addAll(read);
    }
    return new Condition(spans);
  }

  /**
   * Like {@link #parse}, for a count of events. It also refuses a negative count, and an ambiguous
   * one such as {@code 1,500}.
   */
  public static Condition parseCount(String what, String typed) {
    if (GROUPED_DIGITS.matcher(typed).find()) {
      throw new BadInput(
          "%s %s could be one count or two: leave the comma out, or put a space after it"
              .formatted(what, BadInput.quote(typed)));
    }
    Condition count = parse(what, typed);
    if (count.spans.stream().allMatch(span -> span.high < 0)) {
      throw new BadInput(what + " cannot be below 0, as " + BadInput.quote(typed) + " is");
    }
    return count;
  }

  @Override
  public boolean test(int value) {
    for (int i = 0; i < spans.size(); i++) {
      if (spans.get(i).low <= value && value <= spans.get(i).high) {
        return true;
      }
    }
    return false;
  }

  /** The condition in words, which {@link #parse} can read back. */
  @Override
  public String toString() {
    return spans.stream().map(Span::toString).collect(joining(" or "));
  }

  private static List<Span> spansOf(Matcher part) {
    int value = Integer.parseInt(part.group(2));
    if (part.group(3) != null || part.group(4) != null) {
      int high = part.group(3) != null ? Integer.parseInt(part.group(3)) : ABOVE_ALL;
      return part.group(1).isEmpty() && value <= high ? List.of(new Span(value, high)) : List.of();
    }
    return switch (part.group(1)) {
      case "<" -> atMost(value - 1).spans;
      case "<=" -> atMost(value).spans;
      case ">" -> atLeast(value + 1).spans;
      case ">=" -> atLeast(value).spans;
      case "!=" -> List.of(new Span(BELOW_ALL, value - 1), new Span(value + 1, ABOVE_ALL));
      default -> exactly(value).spans;
    };
  }
}
