package fanfold.bench;

import fanfold.client.report.Report;
import fanfold.client.report.Section;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Takes the measurements whose names match, and prints them as one table. */
public final class Bench {
  private Bench() {}

  public static void main(String[] args) throws Exception {
    Baseline baseline = Baseline.measure();
    List<List<String>> rows = new ArrayList<>(baseline.rows());
    List<Measurement> all =
        Stream.of(
                Workloads.ALL,
                GameWorkloads.STRENGTH,
                Commands.ALL,
                Waits.ALL,
                Programs.ALL,
                SearchQuality.ALL,
                args[0].equals("Optuna GP") ? ProblemQuality.OPTUNA_GP : ProblemQuality.ALL,
                IntervalCoverage.ALL,
                ColdStart.ALL,
                FanOut.ALL,
                ModelledCloud.ALL)
            .<Measurement>flatMap(List::stream)
            .toList();
    for (Measurement measurement : all) {
      if (measurement.name().contains(args[0])) {
        Measurement.Figure figure = measurement.take(baseline);
        System.err.println(measurement.name() + ": " + figure.value() + "  " + figure.remark());
        rows.add(List.of(measurement.name(), figure.value(), figure.remark()));
      }
    }
    String title =
        "%s, %s cores, Java %s"
            .formatted(
                System.getProperty("os.arch"),
                Runtime.getRuntime().availableProcessors(),
                Runtime.version());
    System.out.print(
        new Report(title)
            .add(new Section.Table(List.of("measurement", "result", ""), rows))
            .toText());
  }
}
