package fanfold.client.cli.battleship;

import fanfold.client.analysis.battleship.FleetAdvice;
import fanfold.client.analysis.battleship.FleetAdvice.Result;
import fanfold.client.analysis.battleship.ShotStatistics;
import fanfold.client.cli.options.Converters;
import fanfold.client.cli.run.CommandContext;
import fanfold.client.cli.run.SimulatingCommand;
import fanfold.client.internal.text.Format;
import fanfold.client.report.Chart;
import fanfold.client.report.Report;
import fanfold.client.report.Section;
import fanfold.client.stats.Estimate;
import fanfold.core.BadInput;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.Rules;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Searches for a fleet that is hard to sink. */
@Command(
    name = "place",
    description =
        "Finds where to put your ships, so that they last long. Each seed gives another fleet.",
    footer = {"", "Example:", "  fanfold battleship place --out my-fleet"})
final class PlaceCommand extends SimulatingCommand {
  @Option(
      names = "--games",
      paramLabel = "N",
      converter = Converters.Trials.class,
      description =
          "About how many games to play against best (default: 4k, or fewer if they are slow).")
  @Nullable Long asked;

  @Mixin BoardOptions board;

  @Override
  protected boolean searches() {
    return true;
  }

  @Override
  protected Report play(CommandContext run) {
    Rules rules = board.rules();
    if (asked != null && asked < FleetAdvice.LEAST_GAMES) {
      throw new BadInput(
          "a search needs a budget of at least " + FleetAdvice.LEAST_GAMES + ", not " + asked);
    }
    Positions positions = new Positions(rules);
    long games = asked != null ? asked : FleetAdvice.usualGames(rules);
    FleetAdvice found = FleetAdvice.find(positions, run.session(), run.seed(), games);
    List<Result> results = found.results();
    Result best = results.getFirst();
    String picture = new BoardPicture(rules).withShips(found.layout(), positions).text(false);
    return new Report("Battleship: " + rules)
        .add(new Section.Drawing(picture))
        .say(headline(results) + "\nTurn or flip it as you like. It is saved as fleet.txt.")
        .add(table(results))
        .say(
            """
            These are mean shots on unseen games, with 95% margins. Hunt and parity shoot as people do.
            The wary shooter has seen the fleets of this search, and looks there first.
            Against the same person, use a new fleet each game.""")
        .add(chart(results))
        .attach("fleet.txt", picture + "\n")
        .put("rules", rules.toString())
        .put("ships", DrawnFleet.cellsByShip(found.layout(), positions, rules.board()::name))
        .put("meanShots", best.fleet().meanShots())
        .put("low", best.fleet().low())
        .put("high", best.fleet().high())
        .put("weakestImage", best.weakestImage().meanShots())
        .put("randomFleet", best.random().meanShots())
        .put("results", results.stream().map(Result::fleet).toList())
        .put("weakestImages", results.stream().map(Result::weakestImage).toList())
        .put("randomFleets", results.stream().map(Result::random).toList());
  }

  private static String headline(List<Result> results) {
    Result worst = results.stream().min(Comparator.comparingDouble(Result::gain)).orElseThrow();
    return "In its worst case, against %s, this fleet lasts %s shots, where a random one lasts %s."
        .formatted(
            worst.fleet().label(),
            Format.decimal(worst.fleet().meanShots(), 1),
            Format.decimal(worst.random().meanShots(), 1));
  }

  private static Section table(List<Result> results) {
    return new Section.Table(
        List.of("shooter", "this fleet", "random fleet", "gain", "weakest mirror image"),
        results.stream()
            .map(
                each ->
                    List.of(
                        each.fleet().label(),
                        ShotText.shots(each.fleet()),
                        ShotText.shots(each.random()),
                        Format.decimal(each.gain(), 1),
                        ShotText.shots(each.weakestImage())))
            .toList());
  }

  private static Chart chart(List<Result> results) {
    return new Chart.Intervals(
        "Shots needed to sink the fleet",
        "shots",
        1,
        results.stream()
            .flatMap(
                each -> Stream.of(bar("this fleet", each.fleet()), bar("random", each.random())))
            .toList());
  }

  private static Chart.Bar bar(String fleet, ShotStatistics shots) {
    return new Chart.Bar(
        shots.label() + ": " + fleet, new Estimate(shots.meanShots(), shots.low(), shots.high()));
  }
}
