package fanfold.client.cli.battleship;

import fanfold.client.analysis.battleship.ShotStatistics;
import fanfold.client.analysis.battleship.Training;
import fanfold.client.cli.options.Converters;
import fanfold.client.cli.run.CommandContext;
import fanfold.client.cli.run.SimulatingCommand;
import fanfold.client.internal.text.Format;
import fanfold.client.report.Chart;
import fanfold.client.report.Report;
import fanfold.client.report.Section;
import fanfold.core.BadInput;
import fanfold.core.Parameter;
import fanfold.games.battleship.Board;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.Rules;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Trains the weights of {@code robust}. */
@Command(
    name = "train",
    description =
        "Trains robust against a placer, writes weights.csv, and brackets the value of the game.",
    footer = {"", "Example:", "  fanfold battleship train --board 8x8 --out my-weights"})
final class TrainCommand extends SimulatingCommand {
  private static final Parameter<Double> MEAN_SHOTS =
      Parameter.real("--mean-shots", "", 1, 1, Board.MAX_CELLS);

  @Option(
      names = "--games",
      paramLabel = "N",
      converter = Converters.Trials.class,
      description = "About how many games to play (default: 6M, or fewer if they are slow).")
  @Nullable Long asked;

  @Option(
      names = "--mean-shots",
      paramLabel = "X",
      description =
          "What robust may need for a random fleet. More buys a better worst case (default: a"
              + " little less than density needs).")
  @Nullable String meanShots;

  @Mixin BoardOptions board;

  @Override
  protected boolean searches() {
    return true;
  }

  @Override
  protected Report play(CommandContext run) {
    Rules rules = board.rules();
    long games = asked != null ? asked : Training.usualGames(rules);
    if (games < Training.LEAST_GAMES) {
      throw new BadInput(
          "a training needs at least %s, not %s"
              .formatted(Format.count(Training.LEAST_GAMES, "game"), Format.count(games)));
    }
    OptionalDouble allowed =
        meanShots == null
            ? OptionalDouble.empty()
            : OptionalDouble.of(MEAN_SHOTS.reader().apply(meanShots));
    Positions positions = new Positions(rules);
    Training.Outcome outcome =
        new Training(positions, run.session(), run.seed(), games).run(allowed);
    ShotStatistics upper = outcome.robust().worst();
    String fleet =
        new BoardPicture(rules).withShips(outcome.robust().strongestFleet(), positions).text(false);
    return new Report("Battleship: " + rules)
        .add(table(outcome))
        .say(
            """
            With the best play on both sides, a game takes between %s and %s shots.
            A placer's mix of fleets lasted %s against %s, and longer against the others.
            Both ends come from searches, so a stronger shooter or placer could move them."""
                .formatted(
                    Format.decimal(outcome.secured().meanShots(), 1),
                    Format.decimal(upper.meanShots(), 1),
                    ShotText.shots(outcome.secured()),
                    outcome.secured().label()))
        .say("The strongest fleet found against robust, saved as fleet.txt:")
        .add(new Section.Drawing(fleet))
        .say("The weights are in the run folder, as weights.csv.")
        .add(progress(outcome.levels()))
        .attach("weights.csv", outcome.weights())
        .attach("fleet.txt", fleet + "\n")
        .put("rules", rules.toString())
        .put("games", games)
        .put("valueLow", outcome.secured().meanShots())
        .put("valueHigh", upper.meanShots())
        .put("secured", outcome.secured())
        .put("randomFleet", List.of(outcome.robust().random(), outcome.density().random()))
        .put("strongestFleet", List.of(upper, outcome.density().worst()));
  }

  private static Section table(Training.Outcome outcome) {
    return new Section.Table(
        List.of("shooter", "random fleet", "strongest fleet found"),
        Stream.of(outcome.robust(), outcome.density())
            .map(
                each ->
                    List.of(
                        each.random().label(),
                        ShotText.shots(each.random()),
                        ShotText.shots(each.worst())))
            .toList());
  }

  private static Chart progress(List<Double> levels) {
    return new Chart.Plot(
        "What the placer's fleets lasted in their races. It starts afresh every few turns.",
        "turn",
        "shots",
        IntStream.rangeClosed(1, levels.size()).mapToObj(Integer::toString).toList(),
        List.of(new Chart.Series("placer", levels)),
        false);
  }
}
