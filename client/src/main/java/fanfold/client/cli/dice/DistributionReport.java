package fanfold.client.cli.dice;

import fanfold.client.analysis.dice.DiceGame;
import fanfold.client.analysis.dice.Distribution;
import fanfold.client.internal.text.Format;
import fanfold.client.report.Chart;
import fanfold.client.report.Report;
import java.util.List;
import java.util.stream.IntStream;

/** Charts how often each sum and face came up in one game, beside the expected counts. */
final class DistributionReport {
  private static final int ROWS_ALWAYS_SHOWN = 40;
  private static final double MIN_EXPECTED_COUNT = 0.005;

  private DistributionReport() {}

  static Report of(DiceGame game, List<Distribution> distributions) {
    Report report =
        new Report(
            "One game of %s of %s"
                .formatted(Format.count(game.rolls(), "roll"), game.roll().text()));
    // With a single die, the chart of its faces would repeat the chart of the sums.
    distributions.stream()
        .limit(game.roll().dice().size() == 1 ? 1 : distributions.size())
        .forEach(distribution -> report.add(histogram(distribution)));
    return report.put("rolls", game.rolls()).put("distributions", distributions);
  }

  private static Chart histogram(Distribution counts) {
    List<Chart.Bin> bins =
        IntStream.range(0, counts.rolled().size())
            .filter(i -> isShown(counts, i))
            .mapToObj(
                i ->
                    new Chart.Bin(
                        Integer.toString(counts.lowest() + i),
                        counts.expected().get(i),
                        counts.rolled().get(i)))
            .toList();
    return new Chart.Histogram("How often each " + counts.of() + " came up", counts.of(), bins);
  }

  // A roll of many dice has long tails of sums that never come up, which the chart leaves out.
  private static boolean isShown(Distribution counts, int index) {
    return counts.rolled().size() <= ROWS_ALWAYS_SHOWN
        || counts.rolled().get(index) > 0
        || counts.expected().get(index) >= MIN_EXPECTED_COUNT;
  }
}
