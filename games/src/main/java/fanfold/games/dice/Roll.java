package fanfold.games.dice;

import fanfold.core.BadInput;
import fanfold.core.Counts;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Some dice thrown together and added up, such as {@code 2d6+1d4-1}. */
public record Roll(String text, List<Die> dice, int bonus) {
  private static final int MAX_DICE = 100;
  private static final int MAX_SIDES = 1_000;
  private static final int MAX_SUMS = 10_000;

  /** Chances are kept to 50 digits, with an exponent that no game within the limits can exhaust. */
  static final MathContext DIGITS = new MathContext(50);

  private static final int MAX_BONUS = 1_000_000;
  private static final Pattern TERM = Pattern.compile("([-+]?)(?:(\\d*)d(\\d+|%)|(\\d+))");

  /** A fair die, whose face is added with a sign of 1, or taken away with -1. */
  public record Die(int sides, int sign) {}

  public Roll {
    dice = List.copyOf(dice);
  }

  public static Roll parse(String typed) {
    String text = typed.strip().toLowerCase(Locale.ROOT).replaceAll("\\s*([-+d])\\s*", "$1");
    List<Die> dice = new ArrayList<>();
    long bonus = 0;
    for (String part : text.split("(?=[-+])", -1)) {
      Matcher term = TERM.matcher(part);
      if (!term.matches()) {
        throw new BadInput("a roll is like 2d6, d20+3 or 2d6+1d4, not " + BadInput.quote(typed));
      }
      int sign = term.group(1).equals("-") ? -1 : 1;
      if (term.group(4) != null) {
        bonus += sign * Counts.parse("a roll's bonus", term.group(4), 0, MAX_BONUS);
      } else {
        String count = term.group(2).isEmpty() ? "1" : term.group(2);
        String sides = term.group(3).replace("%", "100");
        dice.addAll(
            Collections.nCopies(
                (int) Counts.parse("the number of dice", count, 1, MAX_DICE),
                new Die((int) Counts.parse("a die's sides", sides, 1, MAX_SIDES), sign)));
      }
    }
    Roll roll = new Roll(text, dice, (int) bonus);
    if (dice.isEmpty()
        || dice.size() > MAX_DICE
        || Math.abs(bonus) > MAX_BONUS
        || roll.sums() > MAX_SUMS) {
      throw new BadInput(
          "a roll has 1 to 100 dice, up to 10,000 different sums and a bonus of up to 1,000,000,"
              + " but got "
              + BadInput.quote(typed));
    }
    return roll;
  }

  public int lowest() {
    return bonus + dice.stream().mapToInt(die -> die.sign > 0 ? 1 : -die.sides).sum();
  }

  /** How many different sums there are. */
  int sums() {
    return 1 + dice.stream().mapToInt(die -> die.sides - 1).sum();
  }

  /** The chance of each sum, from the lowest up. */
  public List<BigDecimal> chances() {
    BigInteger[] ways = ways();
    BigDecimal all = outcomes();
    return Arrays.stream(ways).map(each -> new BigDecimal(each).divide(all, DIGITS)).toList();
  }

  /** The chance that one roll's sum is in the event. */
  public BigDecimal chanceOf(IntPredicate event) {
    BigInteger[] ways = ways();
    int lowest = lowest();
    BigInteger hits =
        IntStream.range(0, ways.length)
            .filter(i -> event.test(lowest + i))
            .mapToObj(i -> ways[i])
            .reduce(BigInteger.ZERO, BigInteger::add);
    return new BigDecimal(hits).divide(outcomes(), DIGITS);
  }

  private BigDecimal outcomes() {
    return dice.stream()
        .map(die -> BigDecimal.valueOf(die.sides))
        .reduce(BigDecimal.ONE, BigDecimal::multiply);
  }

  // Counts the ways to roll each sum, by convolving the dice. A subtracted die only shifts the
  // sums, so signs do not matter here.
  private BigInteger[] ways() {
    BigInteger[] ways = {BigInteger.ONE};
    for (Die die : dice) {
      BigInteger[] next = new BigInteger[ways.length + die.sides - 1];
      BigInteger window = BigInteger.ZERO;
      for (int sum = 0; sum < next.length; sum++) {
        window = sum < ways.length ? window.add(ways[sum]) : window;
        window = sum >= die.sides ? window.subtract(ways[sum - die.sides]) : window;
        next[sum] = window;
      }
      ways = next;
    }
    return ways;
  }
}
