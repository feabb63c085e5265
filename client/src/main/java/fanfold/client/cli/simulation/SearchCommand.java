package fanfold.client.cli.simulation;

import static java.util.Objects.requireNonNullElse;

import fanfold.client.cli.game.PlayerOption;
import fanfold.client.cli.options.Assignments;
import fanfold.client.cli.options.Converters;
import fanfold.client.cli.options.SearchOptions;
import fanfold.client.cli.run.CommandContext;
import fanfold.client.cli.run.SimulatingCommand;
import fanfold.client.dispatch.Round;
import fanfold.client.report.Report;
import fanfold.client.study.Study;
import fanfold.core.BadInput;
import fanfold.core.Parameter;
import fanfold.core.internal.Catalog;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Searches what a simulation declares as its objective. */
@Command(
    name = "search",
    description = {
      "Finds the best numbers, choices or order for a program, a game or a simulation of your own.",
      "A parameter that you set is held fixed. To search it in a range of your own, write KEY=10..30, KEY=0..1:0.05 with a step, or KEY=0.001..1:log. For an order, write KEY=a,b,c:order."
    },
    footer = {
      "",
      "Examples:",
      "  fanfold search --program './solver {seed} {heat}' heat=1..500:log --maximise score",
      "  fanfold search queue --jar queue.jar arrivals=2 --minimise cost",
      "  fanfold search Pig.java bonus=0..20 --target seat1=50%%"
    })
public final class SearchCommand extends SimulatingCommand {
  private static final Pattern TARGET =
      Pattern.compile(
          "\\s*(.+?)\\s*=\\s*([-+]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d{1,2})?)\\s*(%?)\\s*");

  @Mixin SimulationOptions own;
  @Mixin ProgramOptions program;
  @Mixin PlayerOption players;

  @Option(
      names = {"--maximise", "--maximize"},
      paramLabel = "MEASURE",
      description =
          "Raise this measure's mean, or a statistic such as gain.p5 (default: what the simulation declares).")
  @Nullable String highest;

  @Option(
      names = {"--minimise", "--minimize"},
      paramLabel = "MEASURE",
      description = "Lower this one's instead.")
  @Nullable String lowest;

  @Option(
      names = "--target",
      paramLabel = "MEASURE=VALUE",
      description = "Bring it close to a value instead, such as seat1=50%%.")
  @Nullable String target;

  @Option(
      names = "--trials",
      paramLabel = "N",
      converter = Converters.Trials.class,
      description =
          "How many trials to play in all (default: 1M; for a program 1,000; for a game what takes about a minute).")
  @Nullable Long trials;

  @Option(
      names = "--vary",
      paramLabel = "KEY=A,B",
      description = "Choose among these values of a parameter.")
  List<String> varied = new ArrayList<>();

  @Option(
      names = "--require",
      paramLabel = "CONSTRAINT",
      description =
          "A bound on measures or on parameters, such as 'fill>=99%%', 'low<high' or 'a+b+c<=1'.")
  List<String> constraints = new ArrayList<>();

  @Mixin SearchOptions search;

  @Override
  protected Catalog catalog() {
    return own.load(resumedFolder(), program, varied);
  }

  @Override
  protected boolean searches() {
    return true;
  }

  @Override
  protected Report play(CommandContext run) {
    Study study = search.applyTo(amongVersions(players.seat(own.withRanges().study(run))));
    for (String constraint : constraints) {
      study = study.requiring(constraint);
    }
    for (String choices : varied) {
      study = among(choices, study, run);
    }
    if (Stream.of(highest, lowest, target).filter(Objects::nonNull).count() > 1) {
      throw new BadInput("a search takes only one of --maximise, --minimise and --target");
    } else if (target != null) {
      study = targeting(target, study);
    } else if (highest != null) {
      study = study.maximising(highest);
    } else if (lowest != null) {
      study = study.minimising(lowest);
    }
    return SearchReport.of(
        study, study.search(requireNonNullElse(trials, UsualTrials.of(study).search())));
  }

  /** Several programs or source files are one more choice. */
  private static Study amongVersions(Study study) {
    List<Map<String, String>> versions = study.candidates();
    if (versions.size() == 1) {
      return study;
    }
    String name = versions.getFirst().keySet().iterator().next();
    return study
        .candidates(List.of(Map.of()))
        .among(name, versions.stream().map(each -> each.get(name)).toArray());
  }

  private static Study targeting(String typed, Study study) {
    Matcher parts = TARGET.matcher(typed);
    if (!parts.matches()) {
      throw new BadInput("--target is like seat1=50% or wait=2.5, not " + BadInput.quote(typed));
    }
    return study.targeting(
        parts.group(1),
        new BigDecimal(parts.group(2))
            .movePointLeft(parts.group(3).isEmpty() ? 0 : 2)
            .doubleValue());
  }

  private static Study among(String typed, Study study, CommandContext run) {
    Set<String> names =
        study.simulation().parameters().stream().map(Parameter::name).collect(Collectors.toSet());
    List<Map<String, String>> each =
        Assignments.all(List.of(typed), names, _ -> false, Round.MAX_CANDIDATES).stream()
            .map(one -> SimulationOptions.withData(one.values(), study.simulation(), run))
            .toList();
    String name = each.getFirst().keySet().iterator().next();
    if (study.parameters().containsKey(name)) {
      throw new BadInput(name + " is both set and varied");
    }
    return study.among(name, each.stream().map(one -> one.get(name)).toArray());
  }
}
