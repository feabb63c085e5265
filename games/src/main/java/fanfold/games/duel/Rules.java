package fanfold.games.duel;

import fanfold.core.BadInput;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The numbers on the bubbles, and the sets of them that win. */
public final class Rules {
  static final int MAX_BUBBLES = 16;

  private final List<BigDecimal> numbers;
  private final BigDecimal target;
  private final List<Integer> winningSets;
  private final int[] winningPicks;
  private final List<DuelState.Pick> picks;

  private Rules(List<BigDecimal> numbers, BigDecimal target) {
    this.numbers = numbers;
    this.target = target;
    picks = bubblesIn(all()).mapToObj(each -> new DuelState.Pick(each, numberOn(each))).toList();
    winningSets =
        IntStream.rangeClosed(0, all())
            .filter(set -> Integer.bitCount(set) == setSize())
            .filter(
                set -> sum(bubblesIn(set).mapToObj(numbers::get).toList()).compareTo(target) == 0)
            .boxed()
            .sorted(Comparator.comparing(Integer::reverse, Integer::compareUnsigned))
            .toList()
            .reversed();
    winningPicks = new int[all() + 1];
    for (int set : winningSets) {
      bubblesIn(set).forEach(bubble -> winningPicks[set ^ (1 << bubble)] |= 1 << bubble);
    }
    // A pick that wins for a subset of a hand also wins for the hand, so propagate to supersets.
    for (int bit = 1; bit < winningPicks.length; bit *= 2) {
      for (int hand = 0; hand < winningPicks.length; hand++) {
        winningPicks[hand] |= winningPicks[hand & ~bit];
      }
    }
  }

  /**
   * Reads nine or sixteen different numbers.
   *
   * @param target blank for the numbers' sum over 3, or over 4 if there are sixteen
   */
  public static Rules parse(String numbers, String target) {
    List<BigDecimal> sorted = DecimalParser.parseSeries(numbers).stream().sorted().toList();
    if (sorted.size() != 9 && sorted.size() != MAX_BUBBLES) {
      throw new BadInput("a duel takes 9 or 16 numbers, not " + sorted.size());
    }
    for (int i = 1; i < sorted.size(); i++) {
      if (sorted.get(i).compareTo(sorted.get(i - 1)) == 0) {
        throw new BadInput(sorted.get(i).toPlainString() + " is listed twice");
      }
    }
    return new Rules(
        sorted, target.isBlank() ? defaultTarget(sorted) : DecimalParser.parse(target));
  }

  /** The bubbles of a hand or a set, from the smallest. */
  public static IntStream bubblesIn(int hand) {
    return IntStream.range(0, MAX_BUBBLES).filter(bubble -> (hand >> bubble & 1) == 1);
  }

  public int bubbles() {
    return numbers.size();
  }

  /** How many numbers a winning set has. */
  public int setSize() {
    return setSize(numbers);
  }

  public String target() {
    return target.toPlainString();
  }

  /** The winning sets, in lexicographic order of their numbers. */
  public List<Integer> winningSets() {
    return winningSets;
  }

  public String numberOn(int bubble) {
    return numbers.get(bubble).toPlainString();
  }

  public List<String> numbersIn(int hand) {
    return bubblesIn(hand).mapToObj(this::numberOn).toList();
  }

  /** Such as {@code 1, 5, 9}. */
  public String describe(int hand) {
    return hand == 0 ? "nothing" : String.join(", ", numbersIn(hand));
  }

  DuelState.Pick pickOf(int bubble) {
    return picks.get(bubble);
  }

  /** The set of every bubble. */
  public int all() {
    return (1 << bubbles()) - 1;
  }

  /** The bubbles that would each give this hand a winning set, whether they are free or not. */
  int winningPicks(int hand) {
    return winningPicks[hand];
  }

  int bubbleWith(BigDecimal number) {
    int bubble = numbers.indexOf(number);
    if (bubble < 0) {
      throw new BadInput(number.toPlainString() + " is not one of the numbers");
    }
    return bubble;
  }

  private static int setSize(List<BigDecimal> numbers) {
    return numbers.size() == MAX_BUBBLES ? 4 : 3;
  }

  private static BigDecimal defaultTarget(List<BigDecimal> numbers) {
    try {
      return sum(numbers).divide(BigDecimal.valueOf(setSize(numbers))).stripTrailingZeros();
    } catch (ArithmeticException e) {
      throw new BadInput(
          "no three of the numbers can make a third of their sum, %s; give a target"
              .formatted(sum(numbers).toPlainString()),
          e);
    }
  }

  private static BigDecimal sum(List<BigDecimal> numbers) {
    return numbers.stream().reduce(BigDecimal.ZERO, BigDecimal::add).stripTrailingZeros();
  }
}
