package fanfold.client.stats;

import fanfold.core.Tally;
import fanfold.core.internal.ExactValues;
import fanfold.core.internal.QuantileSketch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A number's values, as far as its sketches show them. A repeated value has a bin of no width.
 *
 * @param bins from the lowest values up. None is empty.
 */
record Distribution(List<Bin> bins) {
  /** A value stands for its whole bin if it has this share of the bin's repeats. */
  private static final double MOST_OF_THE_REPEATS = 0.9;

  /** Values on a fine grid, such as cents, repeat now and then by chance. */
  private static final int LEAST_REPEATS = 7;

  /** From a tail index of 0.5 on, there is no variance. This leaves room for the index's error. */
  private static final double NO_VARIANCE = 0.6;

  /** So many values, each from low to high. */
  record Bin(double low, double high, long count) {
    double middle() {
      return low / 2 + high / 2;
    }

    boolean holds(Bin other) {
      return low <= other.low && other.high <= high;
    }
  }

  /**
   * The distribution of a number, with some zeros left out. It is empty if the tally has no sketch
   * of the number, or no value is left.
   */
  static Optional<Distribution> in(Tally tally, String number, long zerosLeftOut) {
    List<Bin> ends = binsOf(tally, zerosLeftOut, ExactValues.endsOf(number));
    List<Bin> repeats = binsOf(tally, 0, ExactValues.repeatsOf(number));
    List<Bin> bins = new ArrayList<>();
    for (Bin bin :
        binsOf(tally, zerosLeftOut, QuantileSketch.rowOf(number), ExactValues.firstOf(number))) {
      bins.addAll(bin.low == bin.high ? List.of(bin) : narrowed(bin, ends, repeats));
    }
    bins.removeIf(bin -> bin.count <= 0);
    return bins.isEmpty() ? Optional.empty() : Optional.of(new Distribution(bins));
  }

  long count() {
    return bins.stream().mapToLong(Bin::count).sum();
  }

  /** The bin of the value with this rank. Ranks count from 1. */
  Bin binOf(long rank) {
    int bin = 0;
    for (long seen = bins.getFirst().count; seen < rank; seen += bins.get(bin).count) {
      bin++;
    }
    return bins.get(bin);
  }

  /** The least value with this share at or below it, if each bin's values are spread evenly. */
  double quantile(double share) {
    // The tolerance keeps a product such as 100 * 0.07 from rounding up to the next rank.
    long rank = Math.max(1, (long) Math.ceil(count() * share - 1e-7));
    Bin bin = binOf(rank);
    long inBin = rank - bins.subList(0, bins.indexOf(bin)).stream().mapToLong(Bin::count).sum();
    return bin.low + (bin.high - bin.low) * (inBin - 0.5) / bin.count;
  }

  /**
   * Applies a non-decreasing function to the values. Each is taken to lie in the middle of its bin.
   */
  Distribution map(DoubleUnaryOperator function) {
    List<Bin> mapped = new ArrayList<>();
    for (Bin bin : bins) {
      double value = function.applyAsDouble(bin.middle());
      mapped.add(new Bin(value, value, bin.count));
    }
    return new Distribution(mapped);
  }

  Shape shape() {
    return Shape.of(
        bins.stream().mapToDouble(Bin::middle).toArray(),
        bins.stream().mapToLong(Bin::count).toArray());
  }

  /**
   * Whether a few extreme values make up much of the mean. It takes more of them where they are so
   * far apart that the variance may not exist.
   */
  boolean restsOnFewValues() {
    Shape shape = shape();
    return shape.outliers() < Shape.ENOUGH
        || (shape.outliers() < 3 * Shape.ENOUGH
            && shape.skewness() * shape.skewness() > Shape.ENOUGH
            && tailIndexAround(shape.mean(), Shape.ENOUGH) > NO_VARIANCE);
  }

  /** How far the furthest value lies from a centre. */
  double reachFrom(double centre) {
    return Math.max(centre - bins.getFirst().low, bins.getLast().high - centre);
  }

  /**
   * Hill's estimate (1975) of how heavy the tails are, from so many values that lie furthest from a
   * centre. At 1/k or more, the k-th moment does not exist.
   */
  double tailIndexAround(double centre, long tail) {
    List<Bin> furthestFirst = new ArrayList<>(bins);
    furthestFirst.sort(Comparator.comparingDouble(bin -> -Math.abs(bin.middle() - centre)));

    long left = tail;
    double sumOfLogs = 0;
    for (Bin bin : furthestFirst) {
      double log = StrictMath.log(Math.abs(bin.middle() - centre));
      if (bin.count > left) {
        return (sumOfLogs - (tail - left) * log) / tail;
      }
      sumOfLogs += bin.count * log;
      left -= bin.count;
    }
    return 0;
  }

  /**
   * Sharpens a bin with values that are known exactly. The least or the greatest value gets a bin
   * of its own, and a value that makes up most of the repeats stands for the whole bin.
   */
  private static List<Bin> narrowed(Bin bin, List<Bin> ends, List<Bin> repeats) {
    for (Bin end : ends) {
      if (bin.holds(end)) {
        Bin own = new Bin(end.low, end.low, Math.min(end.count, bin.count));
        long others = bin.count - own.count;
        return end.low == ends.getFirst().low && ends.size() > 1
            ? List.of(own, new Bin(end.low, bin.high, others))
            : List.of(new Bin(bin.low, end.low, others), own);
      }
    }
    List<Bin> inside = repeats.stream().filter(bin::holds).toList();
    double enough =
        Math.max(LEAST_REPEATS, MOST_OF_THE_REPEATS * inside.stream().mapToLong(Bin::count).sum());
    return List.of(
        inside.stream()
            .filter(each -> each.count >= enough)
            .map(each -> new Bin(each.low, each.low, bin.count))
            .findAny()
            .orElse(bin));
  }

  /** The bins of the sketches in these rows together, as far as the tally has them. */
  private static List<Bin> binsOf(Tally tally, long zerosLeftOut, String... rows) {
    return Stream.of(rows)
        .filter(tally.counts()::containsKey)
        .map(row -> QuantileSketch.of(tally.countsOf(row)))
        .reduce((left, right) -> left.plus(right, 1))
        .map(sketch -> binsOf(sketch, zerosLeftOut))
        .orElse(List.of());
  }

  private static List<Bin> binsOf(QuantileSketch sketch, long zerosLeftOut) {
    return IntStream.range(0, sketch.bins())
        .mapToObj(
            bin ->
                sketch.low(bin) == 0
                    ? zeroBin(sketch.high(bin), sketch.count(bin) - zerosLeftOut)
                    : new Bin(sketch.low(bin), sketch.high(bin), sketch.count(bin)))
        .toList();
  }

  /**
   * Unless the sketch is very coarse, the bin of 0 otherwise spans only subnormal numbers, and is
   * taken to be exactly 0.
   */
  private static Bin zeroBin(double high, long count) {
    return new Bin(0, high < Double.MIN_NORMAL ? 0 : high, count);
  }
}
