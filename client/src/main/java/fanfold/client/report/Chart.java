package fanfold.client.report;

import fanfold.client.stats.Estimate;
import java.util.List;

/**
 * A picture, which only the HTML page shows, unless it is a heat map or a distribution. Each kind
 * is drawn by the function of its name in {@code report.js}.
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

  /** How often each value came up, beside how often it should. */
  record Histogram(String title, String axis, List<Bin> bins) implements Chart {}

  /** One value of a histogram. */
  record Bin(String label, double expected, long seen) {}

  /** The chance of each value in percent, with some values marked. */
  record Chances(String title, String axis, List<Chance> values) implements Chart {}

  /** One value, or a range of values, of a distribution. */
  record Chance(String label, double percent, boolean marked) {}

  /** A square of numbers, in rows. Those that the two players hold are coloured. */
  record Square(String title, List<List<String>> rows, List<String> first, List<String> second)
      implements Chart {}

  /** Grids of percentages side by side, on one colour scale from {@code low} to {@code high}. */
  record Heat(String title, double low, double high, List<Grid> grids) implements Chart {}

  /** One grid of a heat map. Its cells run along the rows. */
  record Grid(String name, List<String> rows, List<String> columns, List<Cell> cells) {}

  /** A percentage with its margin, or else, if the mark is not empty, just that mark. */
  record Cell(double value, double margin, String mark) {}

  /** Calls from their start to their end. */
  record Timeline(String title, List<Span> spans) implements Chart {}

  /** Several timelines side by side, on one scale of time. */
  record Timelines(String title, List<Timeline> runs) implements Chart {}

  /** One call, in seconds from the first. */
  record Span(double start, double end, String kind) {}
}
