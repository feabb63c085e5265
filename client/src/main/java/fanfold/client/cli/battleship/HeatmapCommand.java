package fanfold.client.cli.battleship;

import static java.util.stream.Collectors.joining;

import fanfold.client.cli.common.CommandContext;
import fanfold.client.cli.common.Converters;
import fanfold.client.cli.common.SimulatingCommand;
import fanfold.client.report.Report;
import fanfold.client.report.Section;
import fanfold.client.run.Forecast;
import fanfold.core.Counts;
import fanfold.core.Parameter;
import fanfold.core.internal.Batch;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.layouts.Chances;
import fanfold.games.battleship.sampling.SamplingPlan;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Each cell's chance before the first shot. */
@Command(
    name = "heatmap",
    description = "Shows each cell's chance of holding a ship, and the best first shots.",
    footer = {
      "",
      "Examples:",
      "  fanfold battleship heatmap --placement uniform --exact",
      "  fanfold battleship heatmap --vary spacing=touch,apart --out lesson"
    })
final class HeatmapCommand extends SimulatingCommand {
  private static final Parameter<Boolean> EXACT = Parameter.flag("exact", "whether to count");
  private static final Parameter<OptionalLong> LAYOUTS =
      new Parameter<>("layouts", "how many to sample", "", HeatmapCommand::layoutsIn);

  /** A variant that is sure to have an answer. */
  private sealed interface Plan {}

  private record Counted(String name, Chances chances) implements Plan {}

  private record ToSample(String name, SamplingPlan sampling, Batch round) implements Plan {}

  @Mixin BoardOptions board;

  @Option(
      names = "--layouts",
      paramLabel = "N",
      converter = Converters.Trials.class,
      description = "How many layouts to sample (default: 10M, or fewer for a tight fleet).")
  @Nullable Long layouts;

  @Option(names = "--exact", description = "Count every layout instead, on this machine.")
  boolean exact;

  @Mixin VaryOption vary;

  @Override
  protected Report play(CommandContext run) {
    List<RuleVariant> setups =
        vary.setups(
            board,
            Map.of(
                EXACT.name(), Boolean.toString(exact),
                LAYOUTS.name(), Objects.toString(layouts, "")));
    if (setups.stream().allMatch(each -> each.get(EXACT) && each.get(LAYOUTS).isPresent())) {
      throw ExactCount.orSampling();
    }
    List<Plan> plans = setups.stream().map(each -> plan(each, run)).toList();
    double[] trials =
        plans.stream()
            .mapToDouble(plan -> plan instanceof ToSample sample ? sample.round.trials() : 0)
            .filter(count -> count > 0)
            .toArray();
    run.expect(new Forecast(Arrays.stream(trials).sum(), trials.length));
    List<ChanceMap> maps = plans.stream().map(plan -> carryOut(plan, run)).toList();
    Report report = ChanceReport.of(RuleVariant.title(setups), maps);
    return maps.size() == 1 ? describe(maps.getFirst(), report) : compare(maps, report);
  }

  private static OptionalLong layoutsIn(String text) {
    return text.isEmpty()
        ? OptionalLong.empty()
        : OptionalLong.of(Counts.parse("layouts", text, 1, Batch.MAX_TRIALS));
  }

  private static Plan plan(RuleVariant setup, CommandContext run) {
    Rules rules = setup.rules();
    if (setup.get(EXACT)) {
      ExactCount counting = new ExactCount(run);
      return new Counted(setup.name(), setup.naming(() -> counting.insist(rules, List.of())));
    }
    SamplingPlan sampling = setup.naming(() -> SamplingPlan.forRules(rules));
    long trials = setup.get(LAYOUTS).orElse(sampling.defaultLayouts());
    return new ToSample(
        setup.name(),
        sampling,
        run.round(sampling.simulation(), rules.parameters(), "heatmap", trials));
  }

  private static ChanceMap carryOut(Plan plan, CommandContext run) {
    return switch (plan) {
      case Counted(String name, Chances chances) -> new ChanceMap(name, chances);
      case ToSample(String name, SamplingPlan sampling, Batch round) ->
          new ChanceMap(name, sampling.reader().apply(run.play(round).getFirst()));
    };
  }

  private static Report describe(ChanceMap map, Report report) {
    return report.say(
        "Best first shots: %s\nCentre to corner: %s\n%s"
            .formatted(map.bestShots(), map.centreToCorner(), map.method()));
  }

  private static Report compare(List<ChanceMap> maps, Report report) {
    List<String> headings =
        List.of("variant", "best first shots", "centre/corner", "error, points");
    return report
        .add(new Section.Table(headings, maps.stream().map(HeatmapCommand::row).toList()))
        .say(
            maps.stream()
                .map(map -> map.name() + " is " + map.source() + ".")
                .collect(joining("\n")))
        .put("variants", maps.stream().map(HeatmapCommand::json).toList());
  }

  private static List<String> row(ChanceMap map) {
    return List.of(map.name(), map.bestShots(), map.centreToCorner(), map.margin());
  }

  private static Map<String, Object> json(ChanceMap map) {
    Map<String, Object> json = new LinkedHashMap<>(Map.of("variant", map.name()));
    json.putAll(map.json());
    return json;
  }
}
