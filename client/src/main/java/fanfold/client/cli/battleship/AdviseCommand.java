package fanfold.client.cli.battleship;

import static java.util.stream.Collectors.joining;

import fanfold.client.analysis.battleship.ShotAdvisor;
import fanfold.client.cli.options.Converters;
import fanfold.client.cli.options.TextOrFile;
import fanfold.client.cli.run.CommandContext;
import fanfold.client.cli.run.SimulatingCommand;
import fanfold.client.internal.text.Format;
import fanfold.client.report.Report;
import fanfold.core.BadInput;
import fanfold.games.battleship.Board;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.Shot;
import fanfold.games.battleship.ShotList;
import fanfold.games.battleship.layouts.Chances;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Each cell's chance in a game under way. */
@Command(
    name = "advise",
    description = "Names the next shot in a game under way, and shows each cell's chance.",
    footer = {
      "",
      "Example:",
      "  fanfold battleship advise --shots \"E5 miss, F6 hit, F7 sunk destroyer\""
    })
final class AdviseCommand extends SimulatingCommand {
  static final class Afloat extends Converters.Whole {
    Afloat() {
      super(0, Board.MAX_CELLS);
    }
  }

  @Option(
      names = "--shots",
      paramLabel = "SHOTS",
      description =
          "The shots so far, in order, or a file that lists them. Each is a cell followed by"
              + " miss, hit or sunk, and the ship's name or length if you were told it.")
  List<String> shotTexts = new ArrayList<>();

  @Option(
      names = {"--salvo", "--shots-per-turn"},
      paramLabel = "N",
      arity = "0..1",
      fallbackValue = "0",
      converter = Afloat.class,
      description =
          "Suggest a volley of N shots: in Salvo, one for each of your ships afloat (default: all).")
  int salvo = 1;

  @Mixin WeightsOption weights;
  @Mixin BoardOptions board;

  @Option(
      names = "--exact",
      description =
          "Count every layout, for up to a minute. By default it counts if that takes a"
              + " moment, and samples otherwise.")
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
    Rules given = board.rules();
    List<TextOrFile> texts =
        shotTexts.stream().filter(text -> !text.isBlank()).map(run::textOrFile).toList();
    Rules rules = rulesOf(texts, given);
    List<ShotList> lists =
        texts.stream()
            .map(
                each ->
                    each.readList(
                        (text, passedOver) -> ShotList.read(text, rules, passedOver), run::remark))
            .toList();
    lists.forEach(list -> list.remark().ifPresent(run::remark));
    List<Shot> shots = lists.stream().flatMap(list -> list.shots().stream()).toList();
    ShotAdvisor advisor =
        new ShotAdvisor(rules, weights.text(rules, run::textOrFile), run.session(), run.seed());
    ChanceMap map = new ChanceMap("", chances(advisor, rules, shots, run));
    String title = "Battleship: " + rules + ", after " + Format.count(shots.size(), "shot");
    Report report = ChanceReport.of(title, List.of(map));
    List<Integer> volley =
        advisor.volley(map.chances(), salvo == 0 ? rules.fleet().ships() : salvo);
    List<String> names = volley.stream().map(rules.board()::name).toList();
    String advice = ShotText.advice(volley, salvo != 1, map.chances());
    if (!volley.isEmpty()) {
      advice += "\n" + ShotText.WHY + weights.remark(rules).map("\n"::concat).orElse("");
      report.put("shot", names.getFirst());
      if (salvo != 1) {
        report.put("volley", names);
      }
    }
    report
        .say(advice + "\n" + map.method())
        .put("shots", shots.stream().map(shot -> shot.describe(rules)).toList());
    if (!shots.isEmpty()) {
      report.say(
          Stream.concat(
                  Stream.of("The shots were read as: " + ShotText.listOf(shots, rules) + "."),
                  lists.stream().flatMap(list -> ShotText.names(list).stream()))
              .collect(joining("\n")));
    }
    return report;
  }

  /** A file that the companion saved brings its own rules. */
  private static Rules rulesOf(List<TextOrFile> texts, Rules given) {
    Rules saved =
        texts.stream()
            .flatMap(each -> each.content().flatMap(SavedGame::rulesIn).stream())
            .findFirst()
            .orElse(given);
    if (!given.parameters().equals(saved.parameters())
        && !given.parameters().equals(BoardOptions.rulesOf(Map.of()).parameters())) {
      throw new BadInput(
          "the game was saved under other rules (%s) than the options give (%s); leave the options out"
              .formatted(saved, given));
    }
    return saved;
  }

  private Chances chances(ShotAdvisor advisor, Rules rules, List<Shot> shots, CommandContext run) {
    if (layouts != null) {
      return advisor.sample(shots, layouts);
    }
    run.reserveFolder();
    return exact ? ExactOption.count(rules, shots, run) : advisor.chances(shots);
  }
}
