package fanfold.client.cli.battleship;

import static java.util.stream.Collectors.joining;

import fanfold.client.analysis.battleship.HeatmapPlan;
import fanfold.client.cli.options.Converters;
import fanfold.client.cli.run.CommandContext;
import fanfold.client.cli.run.SimulatingCommand;
import fanfold.client.dispatch.Forecast;
import fanfold.client.dispatch.Round;
import fanfold.client.report.Report;
import fanfold.client.report.Section;
import fanfold.core.Counts;
import fanfold.core.Parameter;
import fanfold.games.battleship.Rules;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.stream.IntStream;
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

  @Mixin BoardOptions board;

  @Option(
      names = "--layouts",
      paramLabel = "N",
      converter = Converters.Trials.class,
      description =
          "How many layouts to sample (default: 10M, or fewer if they are slow to place).")
  @Nullable Long layouts;

  @Option(
      names = "--exact",
      description = "Count every layout instead of sampling. This always runs locally.")
  boolean exact;

  @Mixin VaryOption vary;

  @Override
  protected Report play(CommandContext run) {
    List<RulesCandidate> candidates =
        vary.candidates(
            board,
            Map.of(
                EXACT.name(), Boolean.toString(exact),
                LAYOUTS.name(), Objects.toString(layouts, "")));
    if (candidates.stream().allMatch(each -> each.get(EXACT) && each.get(LAYOUTS).isPresent())) {
      throw ExactOption.conflictsWithLayouts();
    }
    List<HeatmapPlan> plans = candidates.stream().map(each -> plan(each, run)).toList();
    double[] trials =
        plans.stream().mapToDouble(HeatmapPlan::trials).filter(count -> count > 0).toArray();
    run.session().expect(new Forecast(Arrays.stream(trials).sum(), trials.length));
    List<ChanceMap> maps =
        IntStream.range(0, plans.size())
            .mapToObj(i -> new ChanceMap(candidates.get(i).name(), plans.get(i).run(run.session())))
            .toList();
    Report report = ChanceReport.of(RulesCandidate.title(candidates), maps);
    return maps.size() == 1 ? describe(maps.getFirst(), report) : compare(maps, report);
  }

  private static OptionalLong layoutsIn(String text) {
    return text.isEmpty()
        ? OptionalLong.empty()
        : OptionalLong.of(Counts.parse("layouts", text, 1, Round.MAX_TRIALS));
  }

  private static HeatmapPlan plan(RulesCandidate candidate, CommandContext run) {
    Rules rules = candidate.rules();
    if (candidate.get(EXACT)) {
      run.reserveFolder();
      return HeatmapPlan.counted(
          candidate.withNameInErrors(() -> ExactOption.count(rules, List.of(), run)));
    }
    OptionalLong layouts = candidate.get(LAYOUTS);
    return candidate.withNameInErrors(() -> HeatmapPlan.sampled(rules, layouts, run.seed()));
  }

  private static Report describe(ChanceMap map, Report report) {
    return report.say(
        "Best first shots: %s\nRatio of centre to corner: %s\n%s"
            .formatted(map.bestShots(), map.centreToCorner(), map.method()));
  }

  private static Report compare(List<ChanceMap> maps, Report report) {
    List<String> headings = List.of("candidate", "best first shots", "centre/corner", "95% margin");
    return report
        .add(new Section.Table(headings, maps.stream().map(HeatmapCommand::row).toList()))
        .say(
            maps.stream()
                .map(map -> map.name() + " was " + map.source() + ".")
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
