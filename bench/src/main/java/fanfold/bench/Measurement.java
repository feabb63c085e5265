package fanfold.bench;

/** One line of the benchmark. */
interface Measurement {
  /** What was measured, and how that compares. */
  record Figure(String value, String remark) {}

  /** A way of measuring. */
  interface Method {
    Figure take(Baseline baseline) throws Exception;
  }

  record Named(String name, Method method) implements Measurement {
    @Override
    public Figure take(Baseline baseline) throws Exception {
      return method.take(baseline);
    }
  }

  String name();

  Figure take(Baseline baseline) throws Exception;
}
