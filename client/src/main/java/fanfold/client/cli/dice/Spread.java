package fanfold.client.cli.dice;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import fanfold.client.report.Chart;
import fanfold.client.report.Format;
import fanfold.client.report.Report;
import fanfold.client.report.Section;
import fanfold.core.Tally;
import fanfold.games.dice.Dice;
import fanfold.games.dice.Roll;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** How often each sum or face came up in one game, beside how often it should. */
record Spread(String of, int lowest, List<Double> expected, List<Long> rolled) {
  private static final int BAR_WIDTH = 30;
  private static final int ROWS_ALWAYS_SHOWN = 40;
  private static final double TOO_FEW_TO_SHOW = 0.005;

  static Report of(Roll roll, int rolls, Tally game) {
    List<Double> sums = roll.chances().stream().map(each -> rolls * each.doubleValue()).toList();
    List<Spread> spreads = new ArrayList<>();
    spreads.add(new Spread("sum", roll.lowest(), sums, game.countsOf(Dice.SUMS)));
    roll.dice().stream()
        .collect(groupingBy(Roll.Die::sides, TreeMap::new, counting()))
        .forEach(
            (sides, dice) ->
                spreads.add(
                    new Spread(
                        "face of a d" + sides,
                        1,
                        Collections.nCopies(sides, (double) rolls * dice / sides),
                        game.countsOf(Dice.facesOf(sides)))));
    Report report =
        new Report("One game of %s rolls of %s".formatted(Format.count(rolls), roll.text()));
    spreads.forEach(spread -> spread.addTo(report));
    return report.put("rolls", rolls).put("distributions", spreads);
  }

  private void addTo(Report report) {
    List<Integer> shown = IntStream.range(0, rolled.size()).filter(this::isShown).boxed().toList();
    double most = Math.max(Collections.max(expected), (double) Collections.max(rolled));
    report
        .add(
            new Section.Table(
                List.of(of, "expected", "rolled", "# rolled, | expected"),
                shown.stream().map(i -> row(i, BAR_WIDTH / most)).toList()))
        .add(
            new Chart.Plot(
                "Each " + of + ", expected and rolled",
                of,
                "times",
                shown.stream().map(i -> Integer.toString(lowest + i)).toList(),
                List.of(
                    new Chart.Series("expected", shown.stream().map(expected::get).toList()),
                    new Chart.Series(
                        "rolled", shown.stream().map(i -> rolled.get(i).doubleValue()).toList())),
                true));
  }

  // Many dice have long tails of sums that never come up.
  private boolean isShown(int index) {
    return rolled.size() <= ROWS_ALWAYS_SHOWN
        || rolled.get(index) > 0
        || expected.get(index) >= TOO_FEW_TO_SHOW;
  }

  private List<String> row(int index, double scale) {
    int length = (int) Math.round(rolled.get(index) * scale);
    StringBuilder bar = new StringBuilder("#".repeat(length) + ".".repeat(BAR_WIDTH - length));
    bar.insert((int) Math.round(expected.get(index) * scale), '|');
    return List.of(
        Integer.toString(lowest + index),
        Format.decimal(expected.get(index), 2),
        Format.count(rolled.get(index)),
        bar.toString().replaceFirst("\\.+$", ""));
  }
}
