package fanfold.bench;

import fanfold.client.internal.text.Format;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** The C program's games a second on one core: for one order, and for 64 on shared deals. */
record Baseline(double single, double shared) {
  static Baseline measure() throws IOException, InterruptedException {
    List<Double> rates =
        Child.run(Map.of(), "bench/target/baseline")
            .output()
            .lines()
            .map(line -> Double.valueOf(line.split(" ", -1)[1]))
            .toList();
    return new Baseline(rates.get(0), rates.get(1));
  }

  List<List<String>> rows() {
    return List.of(
        List.of("C baseline, single", Format.roughly(single) + "/s", ""),
        List.of("C baseline, shared", Format.roughly(shared) + "/s", ""));
  }

  Measurement.Figure ofSingle(double rate) {
    return figure(rate, single, "single");
  }

  Measurement.Figure ofShared(double rate) {
    return figure(rate, shared, "shared");
  }

  private static Measurement.Figure figure(double rate, double base, String name) {
    String ratio =
        rate >= base / 10 ? Format.decimal(rate / base, 2) : "1/" + Format.decimal(base / rate, 0);
    return new Measurement.Figure(Format.roughly(rate) + "/s", ratio + " of " + name);
  }
}
