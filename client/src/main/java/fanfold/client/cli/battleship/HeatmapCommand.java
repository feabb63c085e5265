package fanfold.client.cli.battleship;

import fanfold.client.cli.Converters;
import fanfold.client.cli.Run;
import fanfold.client.cli.SimulatingCommand;
import fanfold.client.cli.Variant;
import fanfold.client.report.Report;
import fanfold.client.report.Section;
import fanfold.client.run.Forecast;
import fanfold.core.BadInput;
import fanfold.core.Batch;
import fanfold.core.Counts;
import fanfold.core.Parameter;
import fanfold.games.battleship.layouts.Chances;
import fanfold.games.battleship.layouts.Sampling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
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
      "  fanfold battleship heatmap --vary board=10x10,9x9,8x8 --out boards"
    })
final class HeatmapCommand extends SimulatingCommand {
  private static final Parameter<Boolean> EXACT = Parameter.flag("exact", "whether to count");
  private static final String LAYOUTS = "layouts";
  private static final Set<String> LISTS = Set.of("ships", "blocked");
  private static final int MOST_VARIANTS = 24;

  /** A variant whose input has been checked. */
  private sealed interface Plan {}

  private record Counted(String name, Chances chances) implements Plan {}

  private record ToSample(String name, Sampling sampling, Batch round) implements Plan {}

  @Mixin BoardOptions board;

  @Option(
      names = "--layouts",
      paramLabel = "N",
      converter = Converters.Trials.class,
      description = "How many layouts to sample (default: 10M, or fewer for a tight fleet).")
  @Nullable Long layouts;

  @Option(names = "--exact", description = "Count every layout instead, on this machine.")
  boolean exact;

  @Option(
      names = "--vary",
      paramLabel = "OPTION=A,B",
      description =
          "Set variants side by side. Lists go between semicolons: 'ships=5,4,3;4,4,4'. Repeat"
              + " it for all combinations.")
  List<String> varied = new ArrayList<>();

  @Override
  protected Report play(Run run) {
    Map<String, String> plain = board.parameters();
    plain.put(EXACT.name(), Boolean.toString(exact));
    plain.put(LAYOUTS, Objects.toString(layouts, ""));
    List<Plan> plans =
        Variant.all(varied, plain.keySet(), LISTS::contains, MOST_VARIANTS).stream()
            .map(each -> plan(plain, each, run))
            .toList();
    double[] trials =
        plans.stream()
            .mapToDouble(plan -> plan instanceof ToSample sample ? sample.round.trials() : 0)
            .filter(count -> count > 0)
            .toArray();
    run.expect(new Forecast(Arrays.stream(trials).sum(), trials.length));
    List<ChanceMap> maps = plans.stream().map(plan -> carryOut(plan, run)).toList();
    return maps.size() == 1 ? report(maps.getFirst()) : comparison(maps);
  }

  private static Plan plan(Map<String, String> plain, Variant variant, Run run) {
    Map<String, String> parameters = new HashMap<>(plain);
    variant
        .values()
        .forEach(
            (option, value) -> parameters.put(option, value.equalsIgnoreCase("none") ? "" : value));
    String count = Objects.requireNonNull(parameters.remove(LAYOUTS));
    if (EXACT.reader().apply(Objects.requireNonNull(parameters.remove(EXACT.name())))) {
      Counting counting = new Counting(run);
      return naming(
          variant,
          () ->
              new Counted(
                  variant.name(), counting.insist(BoardOptions.rulesOf(parameters), List.of())));
    }
    return naming(variant, () -> toSample(variant.name(), parameters, count, run));
  }

  private static Plan toSample(String name, Map<String, String> parameters, String count, Run run) {
    Sampling sampling = Sampling.under(BoardOptions.rulesOf(parameters));
    long trials =
        count.isEmpty()
            ? sampling.usualLayouts()
            : Counts.parse(LAYOUTS, count, 1, Batch.MAX_TRIALS);
    return new ToSample(
        name, sampling, run.round(sampling.simulation(), parameters, "heatmap", trials));
  }

  /** Makes a refusal say which variant it is about. */
  private static Plan naming(Variant variant, Supplier<Plan> planning) {
    try {
      return planning.get();
    } catch (BadInput e) {
      throw variant.name().isEmpty()
          ? e
          : new BadInput("with " + BadInput.quote(variant.name()) + ", " + e.getMessage(), e);
    }
  }

  private static ChanceMap carryOut(Plan plan, Run run) {
    return switch (plan) {
      case Counted(String name, Chances chances) -> new ChanceMap(name, chances);
      case ToSample(String name, Sampling sampling, Batch round) ->
          new ChanceMap(name, sampling.reader().apply(run.play(round).getFirst()));
    };
  }

  private static Report report(ChanceMap map) {
    return ChanceReport.of("Battleship: " + map.chances().rules(), List.of(map))
        .say(
            "Best first shots: %s\nCentre to corner: %s\n%s"
                .formatted(map.bestShots(), map.centreToCorner(), ChanceReport.method(map)));
  }

  private static Report comparison(List<ChanceMap> maps) {
    List<String> headings =
        List.of(
            "variant", "placement", "best first shots", "centre/corner", "method", "error, points");
    return ChanceReport.of("Battleship: variants of " + maps.getFirst().chances().rules(), maps)
        .add(new Section.Table(headings, maps.stream().map(HeatmapCommand::row).toList()))
        .put("variants", maps.stream().map(HeatmapCommand::json).toList());
  }

  private static List<String> row(ChanceMap map) {
    return List.of(
        map.name(),
        Parameter.wordFor(map.chances().rules().placement()),
        map.bestShots(),
        map.centreToCorner(),
        map.method(),
        map.margin());
  }

  private static Map<String, Object> json(ChanceMap map) {
    Map<String, Object> json = new LinkedHashMap<>(Map.of("variant", map.name()));
    json.putAll(map.json());
    return json;
  }
}
