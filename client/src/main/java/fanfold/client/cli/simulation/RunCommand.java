package fanfold.client.cli.simulation;

import static java.util.Objects.requireNonNullElse;

import fanfold.client.cli.game.PlayerOption;
import fanfold.client.cli.options.Converters;
import fanfold.client.cli.options.StoredArguments;
import fanfold.client.cli.run.CommandContext;
import fanfold.client.cli.run.SimulatingCommand;
import fanfold.client.dispatch.Round;
import fanfold.client.report.Report;
import fanfold.client.report.Section;
import fanfold.client.stats.Estimate;
import fanfold.client.study.Outcome;
import fanfold.client.study.Precision;
import fanfold.client.study.Result;
import fanfold.client.study.SequentialComparison;
import fanfold.client.study.Study;
import fanfold.core.BadInput;
import fanfold.core.Counts;
import fanfold.core.Measure;
import fanfold.core.Simulation;
import fanfold.core.internal.Catalog;
import fanfold.core.internal.ShellWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs any simulation, and shows all that it recorded. */
@Command(
    name = "run",
    description =
        "Runs a program, a game or a simulation of your own, or compares several settings of it on the same draws.",
    footer = {
      "",
      "Examples:",
      "  fanfold run --program './solver {seed}' --trials 2000 --backend lambda",
      "  fanfold run --program ./old --program ./new --inputs cases --until-decided",
      "  fanfold run Darts.java",
      "  fanfold run queue --jar queue.jar arrivals=1.2 --vary agents=3,4,5",
      "  fanfold run queue --jar queue.jar --precision 1%% --measure wait"
    })
public final class RunCommand extends SimulatingCommand {
  private static final Pattern TRIAL = Pattern.compile("\\s*(?:([a-z0-9-]+):)?([^:]*)");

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

  /** What {@code --parameters} shows of each parameter. */
  private record Declared(String name, String fallback, String help) {}

  @Mixin SimulationOptions own;
  @Mixin ProgramOptions program;
  @Mixin PlayerOption players;

  @Option(
      names = "--trials",
      paramLabel = "N",
      converter = Converters.Trials.class,
      description =
          "How many trials each candidate plays (default: 100k; for a program 100, or one for each input; for a game what takes about 10 s). With --precision or --until-decided, the most that it may play.")
  @Nullable Long trials;

  @Option(
      names = "--vary",
      paramLabel = "KEY=A,B",
      description =
          "Compare values of a parameter. Values with commas go between semicolons. Repeat it for"
              + " all combinations, up to "
              + SimulationOptions.MOST_CANDIDATES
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
      names = "--until-decided",
      description =
          "Compare two candidates, and stop as soon as it is known which has the higher mean.")
  boolean untilDecided;

  @Option(
      names = "--measure",
      paramLabel = "NAME",
      description =
          "The main measure, which --precision and --until-decided go by (default: the first, or a program's score).")
  @Nullable String measure;

  @Option(
      names = "--min-trials",
      paramLabel = "N",
      converter = Converters.Trials.class,
      description =
          "The fewest trials that --precision may stop on (default: 100k; for a program 100), or --until-decided (default: 100). Fewer may miss a rare value.")
  @Nullable Long leastTrials;

  @Option(
      names = "--report",
      paramLabel = "STATISTIC",
      split = ",",
      description =
          "Also estimate these, such as loss.sd, loss.median, loss.p99 or loss.top1 (the mean of the top 1%%).")
  List<String> statistics = new ArrayList<>();

  @Option(
      names = "--replay",
      paramLabel = "TRIAL",
      description =
          "Play only this trial of a model again, here, and show what it recorded. Give the run's --seed.")
  @Nullable String replay;

  @Option(names = "--parameters", description = "List the parameters instead, and play nothing.")
  boolean listParameters;

  @Override
  protected Catalog catalog() {
    return own.load(resumedFolder(), program, varied);
  }

  @Override
  protected boolean alwaysKeepsFolder() {
    return replay == null
        && !listParameters
        && (!varied.isEmpty() || precision != null || untilDecided || program.isGiven());
  }

  @Override
  public Optional<String> lengthOption() {
    return Optional.of("--trials")
        .filter(_ -> precision == null && !untilDecided && replay == null && !listParameters);
  }

  @Override
  protected Report play(CommandContext run) {
    Study given = own.study(run);
    if (listParameters) {
      return parametersOf(given.simulation());
    } else if (leastTrials != null && precision == null && !untilDecided) {
      throw new BadInput(
          "--min-trials is for --precision or --until-decided, so it needs one of them");
    } else if (untilDecided && precision != null) {
      throw new BadInput("a run takes only one of --precision and --until-decided");
    }
    Study study =
        players
            .seat(SimulationOptions.varied(given, varied, run))
            .reporting(statistics.toArray(String[]::new));
    if (replay != null) {
      return replay(replay, study);
    }
    RunReport.Asked asked =
        new RunReport.Asked(Optional.ofNullable(measure), Optional.of(replayCommand(study)));
    if (precision != null) {
      Precision wanted =
          new Precision(
              mainMeasure(study),
              precision.size(),
              precision.relative(),
              requireNonNullElse(trials, UsualTrials.of(study).mostForPrecision()),
              requireNonNullElse(leastTrials, UsualTrials.of(study).least()));
      return RunReport.of(
          study, new Outcome(study.run(wanted), Optional.empty(), Optional.of(wanted)), asked);
    } else if (untilDecided) {
      SequentialComparison test =
          new SequentialComparison(
              mainMeasure(study),
              requireNonNullElse(trials, UsualTrials.of(study).mostToDecide()),
              requireNonNullElse(leastTrials, (long) Estimate.ENOUGH_VALUES));
      return RunReport.of(
          study,
          new Outcome(study.run(test), Optional.empty(), Optional.empty(), Optional.of(test)),
          asked);
    }
    List<Result> results =
        (measure == null ? study : study.reporting(measure))
            .run(trials != null ? trials : UsualTrials.of(study).run());
    return RunReport.of(study, new Outcome(results, Optional.empty(), Optional.empty()), asked);
  }

  private static Report replay(String typed, Study study) {
    Matcher parts = TRIAL.matcher(typed);
    if (!parts.matches()) {
      throw new BadInput("--replay is like 1234 or final-2:1234, not " + BadInput.quote(typed));
    }
    long trial = Counts.parse("the trial to replay", parts.group(2), 0, Round.MAX_TRIALS);
    return ReplayReport.of(
        study, trial, study.phase(requireNonNullElse(parts.group(1), "")).replay(trial));
  }

  /** The command to which a trial's number is added to play it again. */
  private String replayCommand(Study study) {
    List<String> words = new ArrayList<>(own.typed());
    varied.forEach(each -> words.addAll(List.of("--vary", each)));
    study.players().ifPresent(names -> words.addAll(List.of("--player", names)));
    return "%s run %s --seed %s --replay "
        .formatted(StoredArguments.launcher(), ShellWords.join(words), study.seed());
  }

  private String mainMeasure(Study study) {
    return Optional.ofNullable(measure)
        .or(() -> study.measures().stream().map(Measure::name).findFirst())
        .orElseThrow(
            () -> new BadInput(study.simulation().name() + " records no mean to be precise about"));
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
