package fanfold.games.duel;

import fanfold.core.BadInput;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** Reads exact decimals as people type them. */
final class Numbers {
  private static final String AND_SO_ON = "...";

  private Numbers() {}

  /** Without trailing zeros, so that equal numbers are equal objects. */
  static BigDecimal one(String typed) {
    String text = typed.strip().replace('−', '-');
    if (!text.matches("[-+]?(\\d{1,18}(\\.\\d{1,18})?|\\.\\d{1,18})")) {
      throw new BadInput(
          BadInput.quote(typed) + " is not a number like 5 or -4.1, of up to 18 digits a side");
    }
    return new BigDecimal(text).stripTrailingZeros();
  }

  /** A list, in which {@code 1, 3, ... 17} goes on in equal steps, and {@code 1...9} in ones. */
  static List<BigDecimal> list(String typed) {
    List<BigDecimal> numbers = new ArrayList<>();
    boolean goingOn = false;
    for (String word : typed.replaceAll("\\.{2,}|…", " ... ").split("[,;\\s]+", -1)) {
      if (word.equals(AND_SO_ON)) {
        goingOn = true;
      } else if (!word.isEmpty()) {
        BigDecimal number = one(word);
        if (goingOn) {
          goOnUpTo(number, numbers);
        }
        numbers.add(number);
        goingOn = false;
      }
    }
    if (goingOn) {
      throw new BadInput("the last number must follow the dots in " + BadInput.quote(typed));
    }
    return numbers;
  }

  private static void goOnUpTo(BigDecimal end, List<BigDecimal> numbers) {
    BigDecimal step =
        numbers.size() < 2
            ? BigDecimal.ONE
            : numbers.getLast().subtract(numbers.get(numbers.size() - 2));
    while (!numbers.isEmpty() && numbers.size() < Rules.MOST_BUBBLES) {
      BigDecimal next = numbers.getLast().add(step).stripTrailingZeros();
      if (next.compareTo(end) == 0) {
        return;
      }
      numbers.add(next);
    }
    throw new BadInput("equal steps do not reach " + end.toPlainString() + " within 16 numbers");
  }
}
