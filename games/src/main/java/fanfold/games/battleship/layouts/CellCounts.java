package fanfold.games.battleship.layouts;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** A number of layouts, and how many of them have a ship on each cell. */
public record CellCounts(BigInteger layouts, List<BigInteger> counts) {
  public static CellCounts none(int cells) {
    return new CellCounts(BigInteger.ZERO, Collections.nCopies(cells, BigInteger.ZERO));
  }

  public static CellCounts of(long layouts, long[] counts) {
    return new CellCounts(
        BigInteger.valueOf(layouts), Arrays.stream(counts).mapToObj(BigInteger::valueOf).toList());
  }

  public CellCounts plus(CellCounts other) {
    return new CellCounts(
        layouts.add(other.layouts),
        IntStream.range(0, counts.size())
            .mapToObj(cell -> counts.get(cell).add(other.counts.get(cell)))
            .toList());
  }

  CellCounts times(BigInteger factor) {
    return new CellCounts(layouts.multiply(factor), counts.stream().map(factor::multiply).toList());
  }

  /** Gives cells that are equivalent under the symmetry the mean of their counts. */
  public CellCounts symmetrized(Symmetry symmetry) {
    BigInteger[] even = counts.toArray(BigInteger[]::new);
    for (List<Integer> group : symmetry.groups(even.length)) {
      BigInteger sum = group.stream().map(counts::get).reduce(BigInteger.ZERO, BigInteger::add);
      group.forEach(cell -> even[cell] = sum.divide(BigInteger.valueOf(group.size())));
    }
    return new CellCounts(layouts, List.of(even));
  }
}
