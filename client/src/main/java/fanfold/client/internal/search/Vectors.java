package fanfold.client.internal.search;

import java.util.Arrays;

/** Arithmetic on vectors. Sums run in one fixed order, so every processor gets the same bits. */
final class Vectors {
  private Vectors() {}

  static double squaredLength(double[] vector) {
    return dot(vector, vector);
  }

  /** The dot product, over the length of {@code a}. */
  static double dot(double[] a, double[] b) {
    return dot(a, b, 0, a.length);
  }

  /** Four sums side by side keep the processor's adders busy. */
  static double dot(double[] a, double[] b, int from, int to) {
    double first = 0;
    double second = 0;
    double third = 0;
    double fourth = 0;
    int i = from;
    for (; i < to - 3; i += 4) {
      first += a[i] * b[i];
      second += a[i + 1] * b[i + 1];
      third += a[i + 2] * b[i + 2];
      fourth += a[i + 3] * b[i + 3];
    }
    for (; i < to; i++) {
      first += a[i] * b[i];
    }
    return first + second + third + fourth;
  }

  /** The values, less their mean. */
  static double[] centred(double[] values) {
    double sum = 0;
    for (double value : values) {
      sum += value;
    }
    double mean = sum / values.length;
    return Arrays.stream(values).map(value -> value - mean).toArray();
  }
}
