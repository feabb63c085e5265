package fanfold.client.cli.battleship;

import static java.util.stream.Collectors.joining;

import fanfold.client.cli.options.OutputOption;
import fanfold.client.cli.options.TextOrFile;
import fanfold.client.report.Report;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.placing.FleetVerdict;
import fanfold.games.battleship.placing.Labels;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Checks whether a drawn board is a legal fleet. */
@Command(
    name = "check",
    description =
        "Checks whether a drawn board is a legal fleet. Exits with status 2 if it is not.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {"", "Example:", "  fanfold battleship check fleet.txt --spacing apart"})
final class CheckCommand implements Callable<Integer> {

  @Parameters(
      paramLabel = "FILE",
      description =
          "A text file with one line per row. Draw water as . and ships as x, or give each ship"
              + " its own letter.")
  String file = "";

  @Mixin BoardOptions board;

  @Mixin OutputOption output;

  @Override
  public Integer call() {
    Rules rules = board.rules();
    Positions positions = new Positions(rules);
    DrawnFleet fleet = DrawnFleet.read(TextOrFile.of(file), positions);
    FleetVerdict verdict = fleet.verdict();
    Report report =
        new Report("Battleship: " + rules).put("legal", verdict instanceof FleetVerdict.Legal);
    switch (verdict) {
      case FleetVerdict.Legal legal -> describe(legal, fleet.drawing().labels(), positions, report);
      case FleetVerdict.Illegal(String reason) ->
          report.say("This is not a legal fleet: " + reason + ".").put("reason", reason);
    }
    output.show(
        report
            .say(fleet.reading())
            .put("water", fleet.drawing().water())
            .put("passedOver", fleet.drawing().passedOver()));
    return verdict instanceof FleetVerdict.Legal ? ExitCode.OK : ExitCode.USAGE;
  }

  private static void describe(
      FleetVerdict.Legal legal, Labels labels, Positions positions, Report report) {
    Rules rules = positions.rules();
    int[] layout = legal.layout().stream().mapToInt(Integer::intValue).toArray();
    Map<String, List<String>> ships = DrawnFleet.cellsByShip(layout, positions, labels::name);
    String ways =
        legal
            .readings()
            .filter(count -> !count.equals(BigInteger.ONE))
            .map(count -> " Its cells can be split into ships in " + count + " ways. Here is one.")
            .orElse("");
    legal.readings().ifPresent(count -> report.put("readings", count));
    report
        .say("This is a legal fleet." + ways)
        .say(new BoardPicture(rules, labels).withShips(layout, positions).text(false))
        .say(
            ships.entrySet().stream()
                .map(ship -> ship.getKey() + ": " + String.join(" ", ship.getValue()))
                .collect(joining("\n")))
        .put("ships", ships);
  }
}
