package fanfold.client.cli.duel;

import fanfold.client.analysis.duel.Matchup;
import fanfold.client.cli.options.Converters;
import fanfold.client.cli.run.CommandContext;
import fanfold.client.cli.run.SimulatingCommand;
import fanfold.client.internal.text.Format;
import fanfold.client.report.Chart;
import fanfold.client.report.Report;
import fanfold.client.report.Section;
import fanfold.client.stats.Estimate;
import fanfold.core.Parameter;
import fanfold.games.duel.Duel;
import fanfold.games.duel.Position;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Plays two strategies against each other. */
@Command(
    name = "simulate",
    description = "Plays two strategies against each other: random, blocker or perfect.",
    footer = {"", "Example:", "  fanfold duel simulate --first blocker --second random"})
final class SimulateCommand extends SimulatingCommand {
  @Mixin BubbleOptions bubbles;

  @Option(
      names = "--first",
      paramLabel = "WHO",
      defaultValue = "random",
      description = "The first player's strategy (default: ${DEFAULT-VALUE}).")
  String first = "";

  @Option(
      names = "--second",
      paramLabel = "WHO",
      defaultValue = "random",
      description = "The second player's strategy (default: ${DEFAULT-VALUE}).")
  String second = "";

  @Option(
      names = "--games",
      paramLabel = "N",
      defaultValue = "1M",
      converter = Converters.Trials.class,
      description = "How many games to play (default: ${DEFAULT-VALUE}).")
  long games;

  @Override
  protected Report play(CommandContext run) {
    Position start = Duel.requireUnfinished(bubbles.position());
    Matchup matchup =
        new Matchup(
            bubbles.parameters(),
            Duel.FIRST.reader().apply(first),
            Duel.SECOND.reader().apply(second));
    Map<String, Matchup.Frequency> outcomes = matchup.play(run.session(), run.seed(), games);

    Report report = new Report(DuelText.title(start.rules())).put("games", games);
    if (start.picks() > 0) {
      report.say(DuelText.hands(start));
    }
    List<List<String>> rows = new ArrayList<>();
    List<Chart.Bar> bars = new ArrayList<>();
    Map<String, Estimate> shares = new LinkedHashMap<>();
    outcomes.forEach(
        (outcome, frequency) -> {
          String label = label(outcome, matchup);
          Estimate share = frequency.share();
          report.put(outcome, frequency.games());
          shares.put(outcome, share);
          bars.add(new Chart.Bar(label, share));
          rows.add(
              List.of(
                  label,
                  Format.count(frequency.games()),
                  Format.percent(share),
                  Format.percentInterval(share)));
        });
    return report
        .add(new Section.Table(List.of("", "games", "share", "95% interval"), rows))
        .add(new Chart.Intervals("How " + Format.count(games, "game") + " ended", "%", 100, bars))
        .put("shares", shares);
  }

  private static String label(String outcome, Matchup matchup) {
    return switch (outcome) {
      case Duel.FIRST_WINS -> "first (" + Parameter.wordFor(matchup.first()) + ") wins";
      case Duel.SECOND_WINS -> "second (" + Parameter.wordFor(matchup.second()) + ") wins";
      default -> "draw";
    };
  }

  @Override
  public Optional<String> lengthOption() {
    return Optional.of("--games");
  }
}
