package fanfold.client.cli.battleship;

import fanfold.client.internal.text.Csv;
import fanfold.client.report.Chart;
import fanfold.client.report.Report;
import fanfold.core.text.Fingerprint;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** What the reports of {@code heatmap} and {@code advise} have in common. */
final class ChanceReport {
  /**
   * The least width of the colour scale, in percentage points. It keeps sampling noise on a flat
   * map from looking like a pattern.
   */
  private static final double NARROWEST_SCALE = 1;

  private ChanceReport() {}

  /** The grids and their CSV file, with the first map's keys as the JSON. */
  static Report of(String title, List<ChanceMap> maps) {
    List<Chart.Grid> grids = maps.stream().map(ChanceMap::grid).toList();
    DoubleSummaryStatistics range =
        grids.stream()
            .flatMap(grid -> grid.cells().stream())
            .filter(cell -> cell.mark().isEmpty())
            .mapToDouble(Chart.Cell::value)
            .summaryStatistics();
    double low = range.getCount() == 0 ? 0 : range.getMin();
    double high = Math.max(range.getMax(), low + NARROWEST_SCALE);
    List<List<Object>> rows = new ArrayList<>(List.of(ChanceMap.csvHeadings()));
    maps.forEach(map -> map.cells().mapToObj(map::csvRow).forEach(rows::add));
    String csv = Csv.of(rows);
    Report report =
        new Report(title)
            .add(new Chart.Heat("Chance of a ship, in percent", low, high, grids))
            .attach("heatmap.csv", csv);
    maps.getFirst().json().forEach(report::put);
    // A run that only counts plays no round, and so has no other fingerprint.
    return report.put("fingerprint", Fingerprint.of(csv));
  }
}
