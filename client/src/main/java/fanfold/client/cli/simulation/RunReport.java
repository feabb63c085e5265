package fanfold.client.cli.simulation;

import fanfold.client.cli.options.Assignments;
import fanfold.client.internal.text.Csv;
import fanfold.client.internal.text.Format;
import fanfold.client.report.Chart;
import fanfold.client.report.Report;
import fanfold.client.report.Section;
import fanfold.client.stats.Conditional;
import fanfold.client.study.Outcome;
import fanfold.client.study.Precision;
import fanfold.client.study.Result;
import fanfold.client.study.SequentialComparison;
import fanfold.client.study.Study;
import fanfold.core.Measure;
import fanfold.core.Model;
import fanfold.core.Simulation;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** All that the candidates of a run recorded, as tables, charts, CSV and JSON. */
final class RunReport {
  /**
   * What the command adds to the results.
   *
   * @param replayCommand plays a model's trial again, once its number is added
   */
  record Asked(Optional<String> measure, Optional<String> replayCommand) {
    static final Asked NOTHING = new Asked(Optional.empty(), Optional.empty());
  }

  /** One candidate, under the names that the JSON gives it. */
  record Row(
      Map<String, String> variant,
      Map<String, MeasureRow> measures,
      Map<String, List<Long>> histograms) {
    static Row of(Result result, Optional<SequentialComparison> test) {
      Map<String, MeasureRow> readings = new LinkedHashMap<>();
      for (Measure measure : result.measures()) {
        readings.put(measure.name(), MeasureRow.of(result, measure.name(), test));
      }
      return new Row(result.candidate(), readings, result.histograms());
    }

    String label() {
      return new Assignments(variant).name();
    }
  }

  private record Line(Row row, String measure, MeasureRow reading) {}

  private final List<Row> rows;
  private final List<Line> lines = new ArrayList<>();
  private final List<String> sometimesRecorded;
  private final long trials;
  private final boolean conditional;
  private final boolean varied;
  private final boolean paired;

  RunReport(List<Result> results, Optional<SequentialComparison> test) {
    sometimesRecorded =
        results.stream()
            .flatMap(result -> result.recordedInSomeTrials().stream())
            .map(Measure::name)
            .distinct()
            .toList();
    trials = results.getFirst().tally().trials();
    List<String> more = sometimesRecorded.stream().map(Conditional::nameOf).toList();
    rows = results.stream().map(result -> Row.of(result.alsoReporting(more), test)).toList();
    for (String name :
        rows.stream().flatMap(r -> r.measures.keySet().stream()).distinct().toList()) {
      for (Row row : rows) {
        MeasureRow reading = row.measures.get(name);
        if (reading != null) {
          lines.add(new Line(row, name, reading));
        }
      }
    }
    conditional = lines.stream().anyMatch(line -> line.reading.trials() != null);
    varied = rows.size() > 1;
    paired = lines.stream().anyMatch(line -> line.reading.difference() != null);
  }

  /** Says whether the precision was reached. */
  private static void addPrecision(Precision wanted, List<Result> results, Report report) {
    boolean met = wanted.isMetBy(results);
    String verdict =
        met
            ? "The precision of %s for %s was reached. The pilots' trials are not in these figures."
            : wanted.isRoughIn(results)
                ? "The precision of %s for %s was NOT reached: within the limit of %s trials, its interval is still not to be trusted."
                : "The precision of %s for %s was NOT reached within the limit of %s trials, which"
                    + " --trials raises.";
    BigDecimal margin = BigDecimal.valueOf(wanted.margin()).round(MathContext.DECIMAL32);
    String shown = Format.exactly(margin, wanted.relative());
    report
        .say(verdict.formatted(shown, wanted.measure(), Format.count(wanted.mostTrials())))
        .put("precisionReached", met);
  }

  static Report of(Study study, Outcome outcome, Asked asked) {
    List<Result> results = outcome.results();
    Simulation simulation = study.simulation();
    Map<String, String> shared = new LinkedHashMap<>();
    simulation
        .parameters()
        .forEach(parameter -> shared.put(parameter.name(), parameter.fallback()));
    shared.putAll(Assignments.shownOf(study.parameters()).values());
    shared.keySet().removeAll(results.getFirst().candidate().keySet());
    RunReport findings = new RunReport(results, outcome.comparison());
    long trials = findings.trials;
    Report report =
        new Report(
            "%s, %s%s"
                .formatted(
                    simulation.name(),
                    Format.count(trials, "trial"),
                    findings.varied ? " of each candidate, on the same draws" : ""));
    if (!shared.isEmpty()) {
      report.say(new Assignments(shared).name());
    }
    findings.addMeasuresTo(report);
    outcome.precision().ifPresent(wanted -> addPrecision(wanted, results, report));
    Optional<String> main =
        results.getFirst().measures().stream()
            .map(Measure::name)
            .filter(
                name ->
                    asked
                        .measure()
                        .map(
                            typed -> name.equalsIgnoreCase(StringUtils.substringBefore(typed, '.')))
                        .orElse(true))
            .findFirst();
    main.ifPresent(name -> Verdict.addTo(report, study, outcome, name));
    new ProgramReport(study, results).addTo(report);
    main.ifPresent(
        name -> new ExtremeTrials(study, results, name, asked.replayCommand()).addTo(report));
    findings.addChartsTo(report);
    new HistogramReport(findings.rows, simulation instanceof Model).addTo(report);
    return report
        .attach("results.csv", findings.csv())
        .put("simulation", simulation.name())
        .put("parameters", shared)
        .put("trials", trials)
        .put("results", findings.rows);
  }

  void addMeasuresTo(Report report) {
    if (lines.isEmpty()) {
      return;
    }
    List<String> headings = new ArrayList<>(List.of("measure", "mean", "95% interval"));
    if (conditional) {
      headings.add(1, "over");
    }
    if (varied) {
      headings.add(1, "candidate");
    }
    if (paired) {
      headings.addAll(List.of("minus the first", "95% interval"));
    }
    report.add(new Section.Table(headings, lines.stream().map(this::cells).toList()));
    if (lines.stream().anyMatch(line -> line.reading.hasRoughPart())) {
      report.say(MeasureRow.ROUGH);
    }
    for (String name : sometimesRecorded) {
      report.say(
          "Only some trials recorded %1$s. The figure for %1$s counts the others as 0, and %2$s%3$s leaves them out."
              .formatted(
                  name,
                  Conditional.nameOf(name),
                  conditional ? "" : ", which only a new run can give,"));
    }
  }

  /** The first candidate, as the JSON gives it. */
  Row first() {
    return rows.getFirst();
  }

  private List<String> cells(Line line) {
    List<String> cells = new ArrayList<>(List.of(line.measure));
    if (varied) {
      cells.add(line.row.label());
    }
    if (conditional) {
      Long some = line.reading.trials();
      cells.add(some == null ? "all trials" : Format.count(some, "trial"));
    }
    cells.addAll(line.reading.cells());
    MeasureRow difference = line.reading.difference();
    if (paired) {
      cells.addAll(difference == null ? List.of("", "") : difference.cells());
    }
    return cells;
  }

  private void addChartsTo(Report report) {
    for (String name : lines.stream().map(Line::measure).distinct().toList()) {
      List<Line> same = lines.stream().filter(line -> line.measure.equals(name)).toList();
      boolean share = same.getFirst().reading.share();
      report.add(
          new Chart.Intervals(
              name + ", with its 95% interval",
              name + (share ? ", %" : ""),
              share ? 100 : 1,
              same.stream()
                  .map(line -> new Chart.Bar(line.row.label(), line.reading.estimate()))
                  .toList()));
    }
  }

  private String csv() {
    List<Object> headings = new ArrayList<>(rows.getFirst().variant.keySet());
    headings.addAll(List.of("measure", "trials", "mean", "low", "high", "rough"));
    headings.addAll(List.of("difference", "differenceLow", "differenceHigh", "differenceRough"));
    List<List<Object>> table = new ArrayList<>(List.of(headings));
    for (Line line : lines) {
      List<Object> cells = new ArrayList<>(line.row.variant.values());
      cells.addAll(
          List.of(line.measure, Objects.requireNonNullElse(line.reading.trials(), trials)));
      cells.addAll(csvCells(line.reading));
      cells.addAll(csvCells(line.reading.difference()));
      table.add(cells);
    }
    return Csv.of(table);
  }

  private static List<Object> csvCells(@Nullable MeasureRow reading) {
    return reading == null
        ? List.of("", "", "", "")
        : List.of(reading.mean(), reading.low(), reading.high(), reading.rough());
  }
}
