package fanfold.games.sushigo.circuit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * A number from 0 to {@code max} in each game, stored as one mask for each binary digit, lowest
 * first. It has only the digits that its maximum needs, so a tight maximum saves gates.
 */
public record Count(List<Mask> digits, int max) {
  public static final Count ZERO = constant(0);

  /** Numbers of up to this many digits have dedicated gates that handle all digits at once. */
  private static final int GATE_WIDTH = 3;

  /** The result of a subtraction that wraps around, and the games in which it wrapped. */
  public record Difference(Count wrapped, Mask borrowed) {}

  public static Count constant(int value) {
    return fromDigits(value, bit -> (value >> bit & 1) == 0 ? Mask.NEVER : Mask.ALWAYS);
  }

  /** 1 where the mask holds, and 0 elsewhere. */
  public static Count of(Mask mask) {
    return fromDigits(mask.isNever() ? 0 : 1, _ -> mask);
  }

  /**
   * An input that is read from these planes when the program runs. It must not exceed {@code max}.
   */
  public static Count input(long[][] planes, int max) {
    return fromDigits(max, bit -> Mask.input(planes[bit]));
  }

  /** Adds the terms column by column, with gates that take several digits at a time. */
  public static Count sum(List<Count> terms) {
    return sum(terms, Integer.MAX_VALUE);
  }

  /** Adds terms whose sum the caller knows to be at most {@code bound}. */
  public static Count sum(List<Count> terms, int bound) {
    int max = Math.min(bound, terms.stream().mapToInt(Count::max).sum());
    List<Mask> digits = new ArrayList<>();
    Deque<Mask> carries = new ArrayDeque<>();
    for (int bit = 0; bit < widthOf(max); bit++) {
      Deque<Mask> column = carries;
      carries = new ArrayDeque<>();
      for (Count term : terms) {
        column.add(term.digit(bit));
      }
      column.removeIf(Mask::isNever);
      while (column.size() > 1) {
        List<Mask> added = List.of(addFromColumn(column, bit == widthOf(max) - 1));
        column.push(added.getFirst());
        carries.addAll(added.subList(1, added.size()));
      }
      digits.add(column.isEmpty() ? Mask.NEVER : column.pop());
    }
    return new Count(digits, max);
  }

  /**
   * Shifted copies of this number that add up to its product with the factor. They are left
   * unsummed because adding them together with other terms saves gates.
   */
  public List<Count> times(int factor) {
    return IntStream.range(0, widthOf(factor))
        .filter(shift -> (factor >> shift & 1) == 1)
        .mapToObj(
            shift -> fromDigits(max << shift, bit -> bit < shift ? Mask.NEVER : digit(bit - shift)))
        .toList();
  }

  public Count times(Count other) {
    List<Count> terms = new ArrayList<>();
    for (int bit = 0; bit < other.digits.size(); bit++) {
      terms.addAll(where(other.digit(bit)).times(1 << bit));
    }
    return sum(terms, max * other.max);
  }

  /**
   * Of the masks that hold in a game, keeps those whose number is lowest. It goes down the binary
   * digits, and drops the masks with a 1 wherever another has a 0.
   */
  public static List<Mask> lowest(List<Mask> masks, List<Count> numbers) {
    // The gates take two or four masks at a time.
    int size = 4 * Math.ceilDiv(masks.size(), 4);
    Mask[] left =
        IntStream.range(0, size)
            .mapToObj(i -> i < masks.size() ? masks.get(i) : Mask.NEVER)
            .toArray(Mask[]::new);
    for (int bit = widthOf(numbers.stream().mapToInt(Count::max).max().orElse(0)) - 1;
        bit >= 0;
        bit--) {
      Mask[] of = new Mask[size];
      for (int i = 0; i < size; i++) {
        of[i] = i < numbers.size() ? numbers.get(i).digit(bit) : Mask.NEVER;
      }
      Mask anyClear = Mask.NEVER;
      for (int i = 0; i < size; i += 4) {
        anyClear =
            Gate.ANY_CLEAR
                .of(
                    anyClear,
                    left[i],
                    left[i + 1],
                    left[i + 2],
                    left[i + 3],
                    of[i],
                    of[i + 1],
                    of[i + 2],
                    of[i + 3])[0];
      }
      for (int i = 0; i < masks.size(); i += 2) {
        System.arraycopy(
            Gate.DROP_SET.of(anyClear, left[i], left[i + 1], of[i], of[i + 1]), 0, left, i, 2);
      }
    }
    return List.of(left).subList(0, masks.size());
  }

  /** How many of the masks hold. */
  public static Count countTrue(List<Mask> masks) {
    return sum(masks.stream().map(Count::of).toList());
  }

  public Count maxWith(Count other) {
    return where(exceeds(other), other);
  }

  /** This number with a lower maximum. The caller must know that it is at most {@code bound}. */
  public Count atMost(int bound) {
    return fromDigits(Math.min(max, bound), this::digit);
  }

  public Count plus(Mask one) {
    return sum(List.of(this, of(one)));
  }

  /** Subtracts 1 for each mask that holds. The result must lie from 0 to {@code bound}. */
  public Count less(List<Mask> masks, int bound) {
    List<Mask> ones = masks.stream().filter(mask -> !mask.isNever()).toList();
    int most = Math.min(max, bound);
    if (ones.isEmpty() || ones.size() > 2 || widthOf(most) > GATE_WIDTH) {
      return minus(countTrue(ones)).wrapped().atMost(most);
    }
    Mask[] left =
        ones.size() == 1
            ? Gate.DECREMENT.of(digit(0), digit(1), digit(2), ones.getFirst())
            : Gate.DECREMENT_TWICE.of(digit(0), digit(1), digit(2), ones.get(0), ones.get(1));
    return fromDigits(most, bit -> left[bit]);
  }

  /**
   * Adds 1 where {@code up} holds, and subtracts 1 where {@code down} holds. They must not both
   * hold, and the result must lie from 0 to {@code bound}.
   */
  public Count upOrDown(Mask up, Mask down, int bound) {
    if (up.isNever() || down.isNever() || widthOf(bound) > GATE_WIDTH) {
      return sum(List.of(less(List.of(down), max), of(up)), bound);
    }
    Mask[] moved = Gate.UP_OR_DOWN.of(digit(0), digit(1), digit(2), up, down);
    return fromDigits(bound, bit -> moved[bit]);
  }

  /** Subtracts, wrapping around at the power of two above both maximums. */
  public Difference minus(Count other) {
    int width = widthOf(Math.max(max, other.max));
    List<Mask> left = new ArrayList<>();
    Mask borrow = Mask.NEVER;
    if (Math.min(width, other.digits.size() + 1) >= GATE_WIDTH) {
      Mask[] low =
          Gate.SUBTRACT_DIGITS.of(
              digit(0), digit(1), digit(2), other.digit(0), other.digit(1), other.digit(2));
      left.addAll(Arrays.asList(low).subList(0, GATE_WIDTH));
      borrow = low[GATE_WIDTH];
    }
    for (int bit = left.size(); bit < width; bit++) {
      Mask[] subtracted = subtract(digit(bit), other.digit(bit), borrow);
      left.add(subtracted[0]);
      borrow = subtracted[1];
    }
    return new Difference(new Count(left, (1 << width) - 1), borrow);
  }

  /** This number where the mask holds, and the other elsewhere. */
  public Count where(Mask mask, Count elsewhere) {
    return fromDigits(
        Math.max(max, elsewhere.max), bit -> mask.choose(digit(bit), elsewhere.digit(bit)));
  }

  /** This number where the mask holds, and 0 elsewhere. */
  public Count where(Mask mask) {
    return where(mask, ZERO);
  }

  /** Applies a function to each game's number. The function must not return a negative number. */
  public Count map(IntUnaryOperator table) {
    return map(table, digits.size() - 1, 0);
  }

  private Count map(IntUnaryOperator table, int bit, int higherDigits) {
    if (bit < 0) {
      return constant(table.applyAsInt(higherDigits));
    }
    Count ifClear = map(table, bit - 1, higherDigits);
    int withDigit = higherDigits | 1 << bit;
    return withDigit > max ? ifClear : map(table, bit - 1, withDigit).where(digit(bit), ifClear);
  }

  public Mask isPositive() {
    return Mask.anyOf(digits);
  }

  public Mask is(int value) {
    return satisfies(number -> number == value);
  }

  public Mask satisfies(IntPredicate condition) {
    return map(number -> condition.test(number) ? 1 : 0).digit(0);
  }

  public Mask exceeds(Mask one) {
    if (one.isNever()) {
      return isPositive();
    }
    Mask high = Mask.anyOf(digits.stream().skip(2).toList());
    return Gate.EXCEEDS_DIGIT.of(digit(0), digit(1), high, one)[0];
  }

  public Mask exceeds(Count other) {
    return other.minus(this).borrowed();
  }

  public Mask digit(int bit) {
    return bit < digits.size() ? digits.get(bit) : Mask.NEVER;
  }

  /** Removes two to five digits from a column and adds them. Returns the sum, then the carries. */
  private static Mask[] addFromColumn(Deque<Mask> column, boolean highest) {
    Mask a = column.pop();
    Mask b = column.pop();
    if (highest) {
      return Gate.ODD.of(a, b, column.isEmpty() ? Mask.NEVER : column.pop());
    }
    return switch (column.size()) {
      case 0 -> Gate.ADD.of(a, b);
      case 1, 2 -> Gate.ADD_THREE.of(a, b, column.pop());
      default -> Gate.ADD_FIVE.of(a, b, column.pop(), column.pop(), column.pop());
    };
  }

  private static Mask[] subtract(Mask from, Mask digit, Mask borrow) {
    if (digit.isNever() && borrow.isNever()) {
      return new Mask[] {from, Mask.NEVER};
    }
    return digit.isNever() || borrow.isNever()
        ? Gate.SUBTRACT.of(from, digit.or(borrow))
        : Gate.SUBTRACT_TWO.of(from, digit, borrow);
  }

  private static Count fromDigits(int max, IntFunction<Mask> digit) {
    return new Count(IntStream.range(0, widthOf(max)).mapToObj(digit).toList(), max);
  }

  private static int widthOf(int max) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(max);
  }
}
