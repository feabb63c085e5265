package fanfold.client.cli.battleship;

import static fanfold.games.battleship.shooters.ShootingSimulation.SHOTS_PER_TURN;

import fanfold.client.analysis.battleship.StrategyComparison;
import fanfold.client.analysis.battleship.StrategyComparison.StrategyResult;
import fanfold.client.cli.options.Converters;
import fanfold.client.cli.options.TextOrFile;
import fanfold.client.cli.run.CommandContext;
import fanfold.client.cli.run.SimulatingCommand;
import fanfold.client.dispatch.Forecast;
import fanfold.client.report.Report;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.sampling.People;
import fanfold.games.battleship.shooters.LayoutText;
import fanfold.games.battleship.shooters.ShootingSimulation;
import fanfold.games.battleship.shooters.Strategy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Measures strategies on the same fleets. */
@Command(
    name = "shoot",
    description = "Plays whole games, and counts the shots that each strategy needs.",
    footer = {
      "",
      "Examples:",
      "  fanfold battleship shoot --strategy hunt --strategy density",
      "  fanfold battleship shoot --vary spacing=touch,apart"
    })
final class ShootCommand extends SimulatingCommand {
  @Option(
      names = "--strategy",
      paramLabel = "NAME",
      split = ",",
      defaultValue = "density",
      description =
          "How to shoot: random, hunt, parity, density (the default), robust or best. Repeat the"
              + " option to compare strategies on the same fleets.")
  List<String> names = new ArrayList<>();

  @Option(
      names = "--games",
      paramLabel = "N",
      converter = Converters.Trials.class,
      description =
          "How many games each strategy plays (default: 100,000, or fewer if they are slow).")
  @Nullable Long games;

  @Option(
      names = "--fleet",
      paramLabel = "FILE",
      description =
          "Hide this fleet in every game, in a random mirror image. Draw it as for `battleship"
              + " check`. Or give people or wary-people, for fleets like those that people place.")
  @Nullable String fleetFile;

  @Mixin WeightsOption weights;
  @Mixin SalvoOption salvo;
  @Mixin BoardOptions board;
  @Mixin VaryOption vary;

  @Override
  protected Report play(CommandContext run) {
    List<Strategy> strategies =
        names.stream().map(ShootingSimulation.STRATEGY.reader()).distinct().toList();
    List<RulesCandidate> candidates =
        vary.candidates(board, Map.of(SHOTS_PER_TURN.name(), Integer.toString(salvo.shots)));
    List<StrategyComparison> comparisons = new ArrayList<>();
    long defaultGames = Long.MAX_VALUE;
    for (RulesCandidate candidate : candidates) {
      StrategyComparison comparison =
          new StrategyComparison(
              candidate.name(),
              candidate.rules(),
              candidate.get(SHOTS_PER_TURN),
              strategies,
              candidate.withNameInErrors(() -> fleet(candidate.rules(), run)),
              candidate.withNameInErrors(() -> weights.text(candidate.rules(), run::textOrFile)));
      if (strategies.contains(Strategy.ROBUST)) {
        weights.remark(candidate.rules()).ifPresent(run::remark);
      }
      comparisons.add(comparison);
      // This also refuses any fleet that cannot be dealt, before the first round.
      defaultGames = Math.min(defaultGames, candidate.withNameInErrors(comparison::defaultGames));
    }
    long count = games == null ? defaultGames : games;
    run.session()
        .expect(
            new Forecast(
                (double) count * strategies.size() * comparisons.size(), comparisons.size()));
    List<StrategyResult> results = new ArrayList<>();
    comparisons.forEach(
        comparison -> results.addAll(comparison.play(run.session(), run.seed(), count)));
    return new ShootReport(candidates, results).report();
  }

  private String fleet(Rules rules, CommandContext run) {
    if (fleetFile == null) {
      return "";
    }
    Positions positions = new Positions(rules);
    TextOrFile file = run.textOrFile(fleetFile);
    if (!file.isFile() && People.named(fleetFile).isPresent()) {
      People.requireStandard(rules);
      run.remark("The fleets were drawn from the model '" + fleetFile + "'.");
      return fleetFile;
    }
    DrawnFleet drawn = DrawnFleet.read(file, positions);
    int[] layout = drawn.layout();
    run.remark(
        "Every game hid this fleet, in a random mirror image. "
            + drawn.reading()
            + "\n"
            + new BoardPicture(rules, drawn.drawing().labels())
                .withShips(layout, positions)
                .text(false));
    return LayoutText.of(List.of(layout), positions);
  }

  @Override
  public Optional<String> lengthOption() {
    return Optional.of("--games");
  }
}
