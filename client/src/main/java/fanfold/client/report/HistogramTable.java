package fanfold.client.report;

import fanfold.client.internal.text.Format;
import java.util.List;
import java.util.Locale;

/** A histogram's numbers. For the terminal, which shows no chart, each row also gets a bar. */
final class HistogramTable {
  private static final int BAR_WIDTH = 30;

  private HistogramTable() {}

  static Section.Table of(Chart.Histogram histogram, boolean withBars) {
    double most =
        histogram.bins().stream()
            .mapToDouble(bin -> Math.max(bin.expected(), (double) bin.seen()))
            .max()
            .orElse(1);
    List<String> headings = List.of(histogram.axis(), "expected", "seen", "# seen, | expected");
    int shown = headings.size() - (withBars ? 0 : 1);
    return new Section.Table(
        headings.subList(0, shown),
        histogram.bins().stream()
            .map(bin -> row(bin, BAR_WIDTH / most).subList(0, shown))
            .toList());
  }

  static Section.Table of(Chart.Chances chances) {
    double scale =
        BAR_WIDTH / chances.values().stream().mapToDouble(Chart.Chance::percent).max().orElse(1);
    return new Section.Table(
        List.of(chances.axis(), "chance", ""),
        chances.values().stream()
            .map(
                each ->
                    List.of(
                        each.label(),
                        String.format(
                            Locale.ROOT,
                            each.percent() < 0.001 && each.percent() > 0 ? "%.1e%%" : "%.3f%%",
                            each.percent()),
                        ("#".repeat((int) Math.round(each.percent() * scale))
                                + (each.marked() ? " <- asked" : ""))
                            .strip()))
            .toList());
  }

  private static List<String> row(Chart.Bin bin, double scale) {
    int length = (int) Math.round(bin.seen() * scale);
    int mark = (int) Math.round(bin.expected() * scale);
    StringBuilder bar =
        new StringBuilder("#".repeat(length)).repeat('.', Math.max(0, mark - length));
    return List.of(
        bin.label(),
        Format.decimal(bin.expected(), 2),
        Format.count(bin.seen()),
        bar.insert(mark, '|').toString());
  }
}
