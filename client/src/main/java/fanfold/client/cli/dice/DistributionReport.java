package fanfold.client.cli.dice;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import fanfold.client.report.Chart;
import fanfold.client.report.Format;
import fanfold.client.report.Report;
import fanfold.core.Tally;
import fanfold.games.dice.Dice;
import fanfold.games.dice.Roll;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** How often each sum or face came up in one game, beside how often it should. */
record DistributionReport(String of, int lowest, List<Double> expected, List<Long> rolled) {
  private static final int ROWS_ALWAYS_SHOWN = 40;
  private static final double TOO_FEW_TO_SHOW = 0.005;

  static Report of(Roll roll, int rolls, Tally game) {
    List<Double> sums = roll.chances().stream().map(each -> rolls * each.doubleValue()).toList();
    List<DistributionReport> spreads = new ArrayList<>();
    spreads.add(new DistributionReport("sum", roll.lowest(), sums, game.countsOf(Dice.SUMS)));
    roll.dice().stream()
        .collect(groupingBy(Roll.Die::sides, TreeMap::new, counting()))
        .forEach(
            (sides, dice) ->
                spreads.add(
                    new DistributionReport(
                        "face of a d" + sides,
                        1,
                        Collections.nCopies(sides, (double) rolls * dice / sides),
                        game.countsOf(Dice.facesOf(sides)))));
    Report report =
        new Report("One game of %s of %s".formatted(Format.count(rolls, "roll"), roll.text()));
    // The faces of a single die only repeat its sums.
    spreads.stream()
        .limit(roll.dice().size() == 1 ? 1 : spreads.size())
        .forEach(spread -> report.add(spread.histogram()));
    return report.put("rolls", rolls).put("distributions", spreads);
  }

  private Chart histogram() {
    List<Chart.Bin> bins =
        IntStream.range(0, rolled.size())
            .filter(this::isShown)
            .mapToObj(
                i -> new Chart.Bin(Integer.toString(lowest + i), expected.get(i), rolled.get(i)))
            .toList();
    return new Chart.Histogram("How often each " + of + " came up", of, bins);
  }

  // Many dice have long tails of sums that never come up.
  private boolean isShown(int index) {
    return rolled.size() <= ROWS_ALWAYS_SHOWN
        || rolled.get(index) > 0
        || expected.get(index) >= TOO_FEW_TO_SHOW;
  }
}
