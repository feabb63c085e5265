package fanfold.client.cli.simulation;

import fanfold.client.cli.common.Assignments;
import fanfold.client.cli.common.CommandContext;
import fanfold.client.cli.common.Converters;
import fanfold.client.cli.common.SimulatingCommand;
import fanfold.client.report.Format;
import fanfold.client.report.Report;
import fanfold.client.report.Section;
import fanfold.client.run.Forecast;
import fanfold.client.study.Precision;
import fanfold.client.study.Result;
import fanfold.client.study.Study;
import fanfold.core.BadInput;
import fanfold.core.Measure;
import fanfold.core.Simulation;
import fanfold.core.internal.Catalog;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs any simulation, and shows all that it recorded. */
@Command(
    name = "run",
    description = "Runs a simulation of your own, or compares variants of it on the same draws.",
    footer = {
      "",
      "Examples:",
      "  fanfold run queue --jar queue.jar arrivals=1.2 --vary agents=3,4,5",
      "  fanfold run queue --jar queue.jar --precision 1%% --measure wait"
    })
public final class RunCommand extends SimulatingCommand {
  private static final int MOST_VARIANTS = 100;
  private static final long USUAL_TRIALS = 100_000;
  private static final long MOST_TRIALS_FOR_PRECISION = 100_000_000;

  /** What {@code --parameters} shows of each. */
  private record Declared(String name, String fallback, String help) {}

  @Mixin SimulationOptions own;

  @Option(
      names = "--trials",
      paramLabel = "N",
      converter = Converters.Trials.class,
      description =
          "How many trials each variant plays (default: 100k). With --precision, the most that it"
              + " may play (default: 100M).")
  @Nullable Long trials;

  @Option(
      names = "--vary",
      paramLabel = "KEY=A,B",
      description =
          "Compare values of a parameter. Values with commas go between semicolons. Repeat it for"
              + " all combinations, up to "
              + MOST_VARIANTS
              + ".")
  List<String> varied = new ArrayList<>();

  @Option(
      names = "--precision",
      paramLabel = "MARGIN",
      description =
          "Play until the 95%% interval is within this of the mean, either way: 0.01, or 1%% for"
              + " a hundredth of the mean.")
  @Nullable String precision;

  @Option(
      names = "--measure",
      paramLabel = "NAME",
      description = "The measure that --precision is for (default: the first).")
  @Nullable String measure;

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
  protected Report play(CommandContext run) {
    Simulation simulation = own.simulation(run);
    if (listParameters) {
      return parametersOf(simulation);
    } else if (measure != null && precision == null) {
      throw new BadInput("--measure says what --precision is for, so it needs --precision");
    }
    Map<String, String> given = own.parameters(simulation);
    Map<String, String> shared = own.withDefaults(simulation);
    List<Map<String, String>> variants = variants(shared.keySet(), given);
    shared.keySet().removeAll(variants.getFirst().keySet());
    Study study = new Study(run.catalog(), simulation.name(), run.seed(), given, variants);
    if (precision == null) {
      long each = Objects.requireNonNullElse(trials, USUAL_TRIALS);
      return RunReport.of(simulation, shared, study.run(run, each));
    }
    Precision wanted = precision(precision, study);
    List<Result> results = study.run(run, wanted, round -> announce(round, variants.size(), run));
    boolean met = wanted.isMetBy(results);
    String verdict =
        met
            ? "The precision of %s for %s was reached. The pilots' trials are not in these figures."
            : "The precision of %s for %s was NOT reached within the limit of %s trials, which"
                + " --trials raises.";
    return RunReport.of(simulation, shared, results)
        .say(verdict.formatted(precision, wanted.measure(), Format.count(wanted.mostTrials())))
        .put("precisionReached", met);
  }

  private List<Map<String, String>> variants(Set<String> keys, Map<String, String> given) {
    List<Map<String, String>> variants =
        Assignments.all(varied, keys, _ -> false, MOST_VARIANTS).stream()
            .map(Assignments::values)
            .toList();
    for (String key : variants.getFirst().keySet()) {
      if (given.containsKey(key)) {
        throw new BadInput(key + " is both set and varied");
      }
    }
    return variants;
  }

  private Precision precision(String text, Study study) {
    String number = text.strip().replaceFirst("\\s*%$", "");
    if (!number.matches("(\\d+\\.?\\d*|\\.\\d+)([eE]-?\\d+)?")) {
      throw new BadInput("--precision is like 0.01 or 1%, not " + BadInput.quote(text));
    }
    boolean relative = text.contains("%");
    List<Measure> measures = study.sample().getFirst().measures();
    if (measures.isEmpty()) {
      throw new BadInput(study.name() + " records no mean to be precise about");
    }
    return new Precision(
        (measure == null ? measures.getFirst() : SimulationOptions.measure(measure, measures))
            .name(),
        Double.parseDouble(number) / (relative ? 100 : 1),
        relative,
        Objects.requireNonNullElse(trials, MOST_TRIALS_FOR_PRECISION));
  }

  private static void announce(Precision.Round round, int variants, CommandContext run) {
    run.stage(
        (round.pilot() ? "a pilot of " : "the final ") + Format.count(round.trials(), "trial"));
    run.expect(new Forecast((double) variants * (round.before() + round.trials()), 1));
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
