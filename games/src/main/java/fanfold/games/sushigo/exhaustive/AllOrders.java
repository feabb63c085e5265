package fanfold.games.sushigo.exhaustive;

import fanfold.games.sushigo.rules.Entry;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Numbers the plain orders that keep cards such as squid, salmon and egg in the sequence of their
 * value. An order is packed as for {@link LaneOrders}.
 *
 * <p>Each chain of such cards, and each other card, takes some of the ranks that are still free. An
 * order's number has one digit for each chain, which says which ranks it takes.
 */
public final class AllOrders {
  private static final int BITS = 4;
  private static final int RANK = (1 << BITS) - 1;
  private static final long ALL_RANKS = 0xFEDC_BA98_7654_3210L;

  private final List<Entry> entries;

  /** For each chain, its kinds of card from the worst to the best. */
  private final int[][] chains;

  /** For each chain and digit, the set of places that it takes among the free ranks. */
  private final int[][] places;

  private final long size;

  /** The rules must suit the kernel. */
  public AllOrders(Rules rules) {
    entries = rules.plainEntries();
    List<List<Entry>> groups = chainsOf(rules, entries);
    chains =
        groups.stream()
            .map(chain -> chain.reversed().stream().mapToInt(entries::indexOf).toArray())
            .toArray(int[][]::new);
    places = new int[chains.length][];
    for (int chain = 0, free = entries.size();
        chain < chains.length;
        free -= chains[chain++].length) {
      int length = chains[chain].length;
      places[chain] =
          IntStream.range(0, 1 << free).filter(set -> Integer.bitCount(set) == length).toArray();
    }
    size = count(rules, entries).longValueExact();
  }

  /** How many orders of these entries there are. */
  public static BigInteger count(Rules rules, List<Entry> entries) {
    return chainsOf(rules, entries).stream()
        .map(chain -> factorial(chain.size()))
        .reduce(factorial(entries.size()), BigInteger::divide);
  }

  public long size() {
    return size;
  }

  /**
   * The orders numbered from {@code first} on. Neighbouring numbers give very different orders, so
   * that the good ones, which take long to rule out, are spread evenly over all ranges.
   */
  public long[] range(long first, int count) {
    BigInteger all = BigInteger.valueOf(size);
    BigInteger stride = BigInteger.valueOf((long) (size * 0.6180339887));
    while (!stride.gcd(all).equals(BigInteger.ONE)) {
      stride = stride.add(BigInteger.ONE);
    }
    long step = stride.mod(all).longValueExact();
    long digits = stride.multiply(BigInteger.valueOf(first)).mod(all).longValueExact();
    long[] orders = new long[count];
    for (int i = 0; i < count; i++) {
      orders[i] = withDigits(digits);
      digits += digits + step < size ? step : step - size;
    }
    return orders;
  }

  public Order unpack(long order) {
    return Order.of(
        IntStream.range(0, entries.size())
            .boxed()
            .sorted(Comparator.comparingLong(kind -> order >>> (BITS * kind) & RANK))
            .map(entries::get)
            .toList());
  }

  private long withDigits(long digits) {
    long free = ALL_RANKS;
    long order = 0;
    long rest = digits;
    for (int chain = 0; chain < chains.length; chain++) {
      int taken = places[chain][(int) (rest % places[chain].length)];
      rest /= places[chain].length;
      for (int kind : chains[chain]) {
        int place = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(taken);
        taken ^= 1 << place;
        order |= (free >>> (BITS * place) & RANK) << (BITS * kind);
        long below = (1L << (BITS * place)) - 1;
        free = (free & below) | (free >>> BITS & ~below);
      }
    }
    return order;
  }

  private static List<List<Entry>> chainsOf(Rules rules, List<Entry> entries) {
    List<List<Entry>> groups = rules.dominance().stream().filter(entries::containsAll).toList();
    return Stream.concat(
            groups.stream(),
            entries.stream()
                .filter(entry -> groups.stream().noneMatch(group -> group.contains(entry)))
                .map(List::of))
        .toList();
  }

  private static BigInteger factorial(int number) {
    return IntStream.rangeClosed(1, number)
        .mapToObj(BigInteger::valueOf)
        .reduce(BigInteger.ONE, BigInteger::multiply);
  }
}
