package fanfold.client.cli.battleship;

import fanfold.client.analysis.battleship.ShotAdvisor;
import fanfold.client.cli.common.CommandContext;
import fanfold.client.cli.common.Converters;
import fanfold.client.cli.common.SimulatingCommand;
import fanfold.client.internal.text.Format;
import fanfold.client.report.Report;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.Shot;
import fanfold.games.battleship.ShotList;
import fanfold.games.battleship.layouts.Chances;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Each cell's chance in a game under way. */
@Command(
    name = "advise",
    description = "Shows the chances and the best next shot in a game under way.",
    footer = {
      "",
      "Example:",
      "  fanfold battleship advise --shots \"E5 miss, F6 hit, F7 sunk destroyer\""
    })
final class AdviseCommand extends SimulatingCommand {
  @Option(
      names = "--shots",
      paramLabel = "SHOTS",
      description =
          "The shots so far, in order, or a file that lists them. Each is a cell followed by"
              + " miss, hit, or sunk and the ship's name or length.")
  List<String> shotTexts = new ArrayList<>();

  @Mixin BoardOptions board;

  @Option(
      names = "--exact",
      description =
          "Count every layout, for up to a minute. By default it counts if that takes a few"
              + " seconds, and samples otherwise.")
  boolean exact;

  @Option(
      names = "--layouts",
      paramLabel = "N",
      converter = Converters.Trials.class,
      description = "Sample N layouts, even if they could be counted exactly.")
  @Nullable Long layouts;

  @Override
  protected Report play(CommandContext run) {
    if (exact && layouts != null) {
      throw ExactOption.conflictsWithLayouts();
    }
    Rules rules = board.rules();
    List<Shot> shots =
        shotTexts.stream()
            .flatMap(
                text -> run.textOrFile(text).read(list -> ShotList.parse(list, rules)).stream())
            .toList();
    ChanceMap map = new ChanceMap("", chances(rules, shots, run));
    String title = "Battleship: " + rules + ", after " + Format.count(shots.size(), "shot");
    return ChanceReport.of(title, List.of(map))
        .say("Best next shot: " + map.bestShots() + "\n" + map.method());
  }

  private Chances chances(Rules rules, List<Shot> shots, CommandContext run) {
    ShotAdvisor advisor = new ShotAdvisor(rules, run.session(), run.seed());
    if (layouts != null) {
      return advisor.sample(shots, layouts);
    }
    run.reserveFolder();
    if (exact) {
      return ExactOption.count(rules, shots, run);
    }
    return advisor.countOrSample(
        shots,
        () ->
            run.note(
                "Counting every layout, which takes a few seconds. To sample instead, add"
                    + " --layouts 100k."));
  }
}
