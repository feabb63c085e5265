package fanfold.games.duel;

import fanfold.core.BadInput;
import fanfold.core.Names;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** Reads exact decimals as people type them. */
final class DecimalParser {
  private static final String ELLIPSIS = "...";
  private static final String TO = "to";

  private DecimalParser() {}

  /** Parses one number. Trailing zeros are dropped, so that equal numbers are equal objects. */
  static BigDecimal parse(String typed) {
    String text = typed.strip().replace('−', '-');
    if (!text.matches("[-+]?(\\d{1,18}(\\.\\d{1,18})?|\\.\\d{1,18})")) {
      throw new BadInput(
          BadInput.quote(typed)
              + " is not a number like 5 or -4.1, with up to 18 digits on each side of the point");
    }
    return new BigDecimal(text).stripTrailingZeros();
  }

  /** Numbers between commas, semicolons or spaces. */
  static List<BigDecimal> parseList(String typed) {
    return Names.listedIn(typed).stream().map(DecimalParser::parse).toList();
  }

  /**
   * Parses a list that may hold ranges. {@code 1, 3, ... 17} continues in equal steps; {@code
   * 1...9}, {@code 1-9} and {@code 9 to 1} count in ones.
   */
  static List<BigDecimal> parseSeries(String typed) {
    List<BigDecimal> numbers = new ArrayList<>();
    String normalized =
        typed
            .replaceAll("\\.{2,}|…", " ... ")
            .replaceAll("(?i)\\bto\\b|(?<=\\d)[-–](?=\\d)", " to ");
    String link = "";
    for (String word : Names.listedIn(normalized)) {
      if (word.equals(ELLIPSIS) || word.equals(TO)) {
        link = link.equals(ELLIPSIS) ? link : word;
      } else {
        BigDecimal number = parse(word);
        if (!link.isEmpty()) {
          fillUpTo(number, numbers, link.equals(TO));
        }
        numbers.add(number);
        link = "";
      }
    }
    if (!link.isEmpty()) {
      throw new BadInput("the last number must follow the dots in " + BadInput.quote(typed));
    }
    return numbers;
  }

  private static void fillUpTo(BigDecimal end, List<BigDecimal> numbers, boolean inOnes) {
    if (numbers.isEmpty()) {
      throw new BadInput("the first number must come before the dots, as in 1...9");
    }
    BigDecimal from = numbers.getLast();
    BigDecimal step =
        inOnes || numbers.size() == 1
            ? BigDecimal.valueOf(end.compareTo(from) < 0 ? -1 : 1)
            : from.subtract(numbers.get(numbers.size() - 2));
    while (numbers.size() < Rules.MAX_BUBBLES) {
      BigDecimal next = numbers.getLast().add(step).stripTrailingZeros();
      if (next.compareTo(end) == 0) {
        return;
      }
      numbers.add(next);
    }
    throw new BadInput(
        "steps of %s from %s do not reach %s within 16 numbers"
            .formatted(step.toPlainString(), from.toPlainString(), end.toPlainString()));
  }
}
