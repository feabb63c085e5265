package fanfold.client.cli.battleship;

import fanfold.client.analysis.battleship.FleetSearch;
import fanfold.client.analysis.battleship.ShotStatistics;
import fanfold.client.cli.common.CommandContext;
import fanfold.client.cli.common.Converters;
import fanfold.client.cli.common.SimulatingCommand;
import fanfold.client.internal.text.Format;
import fanfold.client.report.Chart;
import fanfold.client.report.Report;
import fanfold.client.report.Section;
import fanfold.client.stats.Estimate;
import fanfold.core.BadInput;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.Rules;
import java.util.List;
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
          "About how many games to play against best (default: 16k, or fewer if they are slow).")
  @Nullable Long asked;

  @Mixin BoardOptions board;

  @Override
  protected boolean alwaysKeepsFolder() {
    return true;
  }

  @Override
  protected boolean searches() {
    return true;
  }

  @Override
  protected Report play(CommandContext run) {
    Rules rules = board.rules();
    if (asked != null && asked < FleetSearch.LEAST_GAMES) {
      throw new BadInput(
          "a search needs a budget of at least " + FleetSearch.LEAST_GAMES + ", not " + asked);
    }
    Positions positions = new Positions(rules);
    FleetSearch.Found found =
        new FleetSearch(positions, run.session(), run.seed())
            .run(asked != null ? asked : FleetSearch.usualGames(rules));
    ShotStatistics best = found.against().getFirst();
    String picture = new BoardPicture(rules).withShips(found.layout(), positions).text(false);
    return new Report("Battleship: " + rules)
        .add(new Section.Drawing(picture))
        .say(
            "This fleet lasts %s shots against best, where a random one lasts %s.\nTurn or flip it as you like: its weakest mirror image lasted %s. It is saved as fleet.txt."
                .formatted(shots(best), shots(found.randomFleet()), shots(found.worstImage())))
        .add(
            new Section.Table(
                List.of("shooter", "mean shots", "95% interval", "unseen games"),
                found.against().stream()
                    .map(
                        each ->
                            List.of(
                                each.label(),
                                shots(each),
                                Format.decimal(each.low(), 1)
                                    + " to "
                                    + Format.decimal(each.high(), 1),
                                Format.count(each.games())))
                    .toList()))
        .say(
            "The wary shooter has seen other fleets from this search, and looks there first.\nAgainst the same person, use a new fleet each game.")
        .add(
            new Chart.Intervals(
                "Shots needed to sink this fleet",
                "shots",
                1,
                found.against().stream()
                    .map(
                        each ->
                            new Chart.Bar(
                                each.label(),
                                new Estimate(each.meanShots(), each.low(), each.high())))
                    .toList()))
        .attach("fleet.txt", picture + "\n")
        .put("rules", rules.toString())
        .put(
            "ships",
            DrawnFleet.cellsByShip(found.layout(), positions, positions.rules().board()::name))
        .put("meanShots", best.meanShots())
        .put("low", best.low())
        .put("high", best.high())
        .put("weakestImage", found.worstImage().meanShots())
        .put("randomFleet", found.randomFleet().meanShots())
        .put("results", found.against());
  }

  private static String shots(ShotStatistics statistics) {
    return Format.decimal(statistics.meanShots(), 1);
  }
}
