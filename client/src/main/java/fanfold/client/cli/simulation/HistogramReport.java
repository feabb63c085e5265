package fanfold.client.cli.simulation;

import fanfold.client.internal.text.Format;
import fanfold.client.report.Chart;
import fanfold.client.report.Report;
import fanfold.client.report.Section;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The rows of counts that some candidates recorded, side by side.
 *
 * @param openEnded whether a row's last bin also counts all values beyond it, as a model's does
 */
record HistogramReport(List<RunReport.Row> candidates, boolean openEnded) {
  private static final int MOST_BINS_IN_A_TABLE = 30;

  void addTo(Report report) {
    candidates.stream()
        .flatMap(candidate -> candidate.histograms().keySet().stream())
        .distinct()
        .forEach(name -> add(name, report));
  }

  private void add(String name, Report report) {
    List<List<Long>> counts =
        candidates.stream().map(each -> each.histograms().getOrDefault(name, List.of())).toList();
    int bins = counts.stream().mapToInt(HistogramReport::binsUsed).max().orElseThrow();
    boolean lastIsOpen = openEnded && counts.stream().allMatch(row -> row.size() == bins);
    List<String> labels =
        IntStream.range(0, bins)
            .mapToObj(bin -> bin + (lastIsOpen && bin == bins - 1 ? "+" : ""))
            .toList();
    List<Chart.Series> series = new ArrayList<>();
    for (int i = 0; i < candidates.size(); i++) {
      List<Long> row = counts.get(i);
      series.add(
          new Chart.Series(
              candidates.size() > 1 ? candidates.get(i).label() : "count",
              IntStream.range(0, bins).mapToObj(bin -> (double) at(row, bin)).toList()));
    }
    if (bins > MOST_BINS_IN_A_TABLE) {
      report.say(name + " has " + Format.count(bins) + " bins: see --json, or the report's chart.");
    } else if (bins > 0) {
      report.add(
          new Section.Table(
              Stream.concat(Stream.of(name), series.stream().map(Chart.Series::name)).toList(),
              IntStream.range(0, bins).mapToObj(bin -> cells(labels, bin, counts)).toList()));
    }
    report.add(new Chart.Plot("Counts of " + name, name, "", labels, series, true));
  }

  private static List<String> cells(List<String> labels, int bin, List<List<Long>> counts) {
    return Stream.concat(
            Stream.of(labels.get(bin)), counts.stream().map(row -> Format.count(at(row, bin))))
        .toList();
  }

  private static int binsUsed(List<Long> row) {
    return IntStream.range(0, row.size()).filter(i -> row.get(i) != 0).max().orElse(-1) + 1;
  }

  private static long at(List<Long> row, int bin) {
    return bin < row.size() ? row.get(bin) : 0;
  }
}
