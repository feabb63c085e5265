package fanfold.client.report;

import fanfold.client.stats.Estimate;
import java.util.List;

/**
 * A picture, which only the HTML page shows. Each kind is drawn by the function of its name in
 * {@code report.js}.
 */
public sealed interface Chart extends Section {
  String title();

  /** Estimates one above another, each with its interval. A scale of 100 shows percentages. */
  record Intervals(String title, String axis, double scale, List<Bar> bars) implements Chart {}

  /** One labelled estimate. */
  record Bar(String label, Estimate estimate) {}

  /** Some series over the same labels, as lines or as bars. */
  record Plot(
      String title,
      String xAxis,
      String yAxis,
      List<String> labels,
      List<Series> series,
      boolean bars)
      implements Chart {}

  /** One value for each label of a plot. */
  record Series(String name, List<Double> values) {}

  /** Calls from their start to their end. */
  record Timeline(String title, List<Span> spans) implements Chart {}

  /** One call, in seconds from the first. */
  record Span(double start, double end, String kind) {}
}
