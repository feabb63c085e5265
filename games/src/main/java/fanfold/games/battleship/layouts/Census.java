package fanfold.games.battleship.layouts;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** A number of layouts, and how many of them have a ship on each cell. */
record Census(BigInteger layouts, List<BigInteger> counts) {
  static Census none(int cells) {
    return new Census(BigInteger.ZERO, Collections.nCopies(cells, BigInteger.ZERO));
  }

  static Census of(long layouts, long[] counts) {
    return new Census(
        BigInteger.valueOf(layouts), Arrays.stream(counts).mapToObj(BigInteger::valueOf).toList());
  }

  Census plus(Census other) {
    return new Census(
        layouts.add(other.layouts),
        IntStream.range(0, counts.size())
            .mapToObj(cell -> counts.get(cell).add(other.counts.get(cell)))
            .toList());
  }

  Census times(BigInteger factor) {
    return new Census(layouts.multiply(factor), counts.stream().map(factor::multiply).toList());
  }

  /** Gives cells that are alike the mean of their counts. */
  Census evenedOut(Symmetry symmetry) {
    BigInteger[] even = counts.toArray(BigInteger[]::new);
    for (List<Integer> group : symmetry.groups(even.length)) {
      BigInteger sum = group.stream().map(counts::get).reduce(BigInteger.ZERO, BigInteger::add);
      group.forEach(cell -> even[cell] = sum.divide(BigInteger.valueOf(group.size())));
    }
    return new Census(layouts, List.of(even));
  }
}
