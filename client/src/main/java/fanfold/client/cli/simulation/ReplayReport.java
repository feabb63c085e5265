package fanfold.client.cli.simulation;

import fanfold.client.cli.options.Assignments;
import fanfold.client.internal.text.Format;
import fanfold.client.report.Report;
import fanfold.client.report.Section;
import fanfold.client.study.Result;
import fanfold.client.study.Study;
import fanfold.core.Measure;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What each candidate recorded in one trial. */
final class ReplayReport {
  /** One candidate's trial. The components are the JSON keys. */
  private record Row(
      Map<String, String> variant,
      Map<String, Double> values,
      Map<String, List<Long>> histograms) {}

  private ReplayReport() {}

  static Report of(Study study, long trial, List<Result> results) {
    List<Row> rows =
        results.stream()
            .map(result -> new Row(result.candidate(), valuesOf(result), result.histograms()))
            .toList();
    List<String> headings =
        Stream.concat(
                Stream.of("measure"),
                rows.stream()
                    .map(row -> rows.size() > 1 ? new Assignments(row.variant).name() : "value"))
            .toList();
    List<List<String>> lines =
        rows.stream()
            .flatMap(row -> row.values.keySet().stream())
            .distinct()
            .map(
                name ->
                    Stream.concat(
                            Stream.of(name),
                            rows.stream()
                                .map(
                                    row ->
                                        Optional.ofNullable(row.values.get(name))
                                            .map(Format::plain)
                                            .orElse("")))
                        .toList())
            .toList();
    return new Report("%s, trial %s".formatted(study.simulation().name(), trial))
        .add(new Section.Table(headings, lines))
        .put("simulation", study.simulation().name())
        .put("trial", trial)
        .put("results", rows);
  }

  private static Map<String, Double> valuesOf(Result result) {
    Map<String, Double> values = new LinkedHashMap<>();
    result.measures().stream()
        .map(Measure::name)
        .filter(result.tally().moments()::containsKey)
        .forEach(name -> values.put(name, result.tally().momentsOf(name).mean()));
    return values;
  }
}
