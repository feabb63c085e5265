package fanfold.client.cli.dice;

import fanfold.client.report.Chart;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Charts the chance of each count of an event, with the asked counts marked. */
final class CountChart {
  private static final int MOST_BARS = 101;
  private static final double VISIBLE = 1e-6;

  private CountChart() {}

  /** In a long game, counts are grouped. A group never mixes asked counts with others. */
  static Chart of(String title, List<Double> chances, IntPredicate asked) {
    int[] visible =
        IntStream.range(0, chances.size())
            .filter(count -> chances.size() <= MOST_BARS || chances.get(count) >= VISIBLE)
            .toArray();
    int first = visible[0];
    int last = visible[visible.length - 1];
    int width = Math.ceilDiv(visible.length, MOST_BARS);
    List<Chart.Chance> bars = new ArrayList<>();
    int from = 0;
    for (int next = 1; next <= chances.size(); next++) {
      boolean startsGroup =
          next == last + 1 || (next >= first && next <= last && (next - first) % width == 0);
      if (next == chances.size() || startsGroup || asked.test(next) != asked.test(from)) {
        bars.add(
            new Chart.Chance(
                from + (next - from == 1 ? "" : " to " + (next - 1)),
                100 * chances.subList(from, next).stream().mapToDouble(chance -> chance).sum(),
                asked.test(from)));
        from = next;
      }
    }
    return new Chart.Chances(title, "times", bars);
  }
}
