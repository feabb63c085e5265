package fanfold.client.cli.simulation;

import fanfold.client.cli.common.Assignments;
import fanfold.client.cli.common.CommandContext;
import fanfold.client.cli.common.Converters;
import fanfold.client.cli.common.SimulatingCommand;
import fanfold.client.report.Report;
import fanfold.client.report.Section;
import fanfold.client.study.Precision;
import fanfold.client.study.Study;
import fanfold.core.BadInput;
import fanfold.core.Measure;
import fanfold.core.Parameter;
import fanfold.core.Simulation;
import fanfold.core.internal.Catalog;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs any simulation, and shows all that it recorded. */
@Command(
    name = "run",
    description =
        "Runs a simulation of your own, or compares several settings of it on the same draws.",
    footer = {
      "",
      "Examples:",
      "  fanfold run queue --jar queue.jar arrivals=1.2 --vary agents=3,4,5",
      "  fanfold run queue --jar queue.jar --precision 1%% --measure wait"
    })
public final class RunCommand extends SimulatingCommand {
  private static final int MOST_CANDIDATES = 100;

  private static final long MOST_TRIALS_FOR_PRECISION = 100_000_000;

  /** The value of {@code --precision}. A relative margin is a fraction of the mean. */
  record Margin(double size, boolean relative) {
    static final class Converter implements ITypeConverter<Margin> {
      @Override
      public Margin convert(String text) {
        String number = text.strip().replaceFirst("\\s*%$", "");
        if (!number.matches("(\\d+\\.?\\d*|\\.\\d+)([eE]-?\\d+)?")) {
          throw new BadInput("is like 0.01 or 1%, not " + BadInput.quote(text));
        }
        boolean relative = text.contains("%");
        return new Margin(Double.parseDouble(number) / (relative ? 100 : 1), relative);
      }
    }
  }

  /** What {@code --parameters} shows of each. */
  private record Declared(String name, String fallback, String help) {}

  @Mixin SimulationOptions own;

  @Option(
      names = "--trials",
      paramLabel = "N",
      converter = Converters.Trials.class,
      description =
          "How many trials each candidate plays (default: 100k). With --precision, the most that it"
              + " may play (default: 100M).")
  @Nullable Long trials;

  @Option(
      names = "--vary",
      paramLabel = "KEY=A,B",
      description =
          "Compare values of a parameter. Values with commas go between semicolons. Repeat it for"
              + " all combinations, up to "
              + MOST_CANDIDATES
              + ".")
  List<String> varied = new ArrayList<>();

  @Option(
      names = "--precision",
      paramLabel = "MARGIN",
      converter = Margin.Converter.class,
      description =
          "Play until the 95%% interval is within this of the mean, either way: 0.01, or 1%% for"
              + " a hundredth of the mean.")
  @Nullable Margin precision;

  @Option(
      names = "--measure",
      paramLabel = "NAME",
      description =
          "The measure or statistic that --precision is for (default: the first measure).")
  @Nullable String measure;

  @Option(
      names = "--min-trials",
      paramLabel = "N",
      converter = Converters.Trials.class,
      description =
          "The fewest trials that --precision may stop on (default: 100k). Fewer may miss a rare value.")
  @Nullable Long leastTrials;

  @Option(
      names = "--report",
      paramLabel = "STATISTIC",
      split = ",",
      description =
          "Also estimate these, such as loss.sd, loss.median, loss.p99 or loss.top1 (the mean of the top 1%%).")
  List<String> statistics = new ArrayList<>();

  @Option(names = "--parameters", description = "List the parameters instead, and play nothing.")
  boolean listParameters;

  @Override
  protected Catalog catalog() {
    return own.catalog(resumedFolder());
  }

  @Override
  protected boolean alwaysKeepsFolder() {
    return !varied.isEmpty() || precision != null;
  }

  @Override
  public Optional<String> lengthOption() {
    return Optional.of("--trials").filter(_ -> precision == null && !listParameters);
  }

  @Override
  protected Report play(CommandContext run) {
    Study given = own.study(run);
    if (listParameters) {
      return parametersOf(given.simulation());
    } else if ((measure != null || leastTrials != null) && precision == null) {
      throw new BadInput("--measure and --min-trials are for --precision, so they need it");
    }
    Study study =
        given
            .candidates(
                candidates(given).stream()
                    .map(each -> SimulationOptions.withData(each, given.simulation(), run))
                    .toList())
            .reporting(statistics.toArray(String[]::new));
    if (precision == null) {
      return RunReport.of(
          study, study.run(Objects.requireNonNullElse(trials, Precision.USUAL_TRIALS)));
    }
    Precision wanted = precision(precision, study);
    return RunReport.of(study, study.run(wanted), wanted);
  }

  private List<Map<String, String>> candidates(Study study) {
    Set<String> names =
        study.simulation().parameters().stream().map(Parameter::name).collect(Collectors.toSet());
    List<Map<String, String>> candidates =
        Assignments.all(varied, names, _ -> false, MOST_CANDIDATES).stream()
            .map(Assignments::values)
            .toList();
    for (String name : candidates.getFirst().keySet()) {
      if (study.parameters().containsKey(name)) {
        throw new BadInput(name + " is both set and varied");
      }
    }
    return candidates;
  }

  private Precision precision(Margin margin, Study study) {
    List<Measure> measures = study.measures();
    if (measures.isEmpty()) {
      throw new BadInput(study.simulation().name() + " records no mean to be precise about");
    }
    return new Precision(
        Objects.requireNonNullElse(measure, measures.getFirst().name()),
        margin.size(),
        margin.relative(),
        Objects.requireNonNullElse(trials, MOST_TRIALS_FOR_PRECISION),
        Objects.requireNonNullElse(leastTrials, Precision.USUAL_TRIALS));
  }

  private static Report parametersOf(Simulation simulation) {
    List<Declared> all =
        simulation.parameters().stream()
            .map(each -> new Declared(each.name(), each.fallback(), each.help()))
            .toList();
    return new Report("The parameters of " + simulation.name())
        .add(
            new Section.Table(
                List.of("parameter", "default", "meaning"),
                all.stream().map(each -> List.of(each.name, each.fallback, each.help)).toList()))
        .put("parameters", all);
  }
}
