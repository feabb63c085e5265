package fanfold.client.cli.battleship;

import static fanfold.games.battleship.shooters.ShootingSimulation.SHOTS_PER_TURN;

import fanfold.client.cli.common.CommandContext;
import fanfold.client.cli.common.Converters;
import fanfold.client.cli.common.SimulatingCommand;
import fanfold.client.report.Report;
import fanfold.client.run.Forecast;
import fanfold.core.Parameter;
import fanfold.core.internal.Batch;
import fanfold.games.battleship.shooters.ShootingSimulation;
import fanfold.games.battleship.shooters.Strategy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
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
          "random, hunt, parity, density (the default) or best. Repeat it to compare on the same"
              + " fleets.")
  List<String> names = new ArrayList<>();

  @Option(
      names = "--games",
      paramLabel = "N",
      converter = Converters.Trials.class,
      description = "How many games each plays (default: 100,000, or fewer if they are slow).")
  @Nullable Long games;

  @Mixin SalvoOption salvo;
  @Mixin BoardOptions board;
  @Mixin VaryOption vary;

  @Override
  protected Report play(CommandContext run) {
    List<Strategy> strategies =
        names.stream().map(ShootingSimulation.STRATEGY.reader()).distinct().toList();
    List<RuleVariant> setups =
        vary.setups(board, Map.of(SHOTS_PER_TURN.name(), Integer.toString(salvo.shots)));
    // This also refuses any fleet that cannot be dealt, before the first round.
    long usual =
        setups.stream().mapToLong(each -> defaultGames(each, strategies)).min().orElseThrow();
    long count = games == null ? usual : games;
    List<Batch> rounds = setups.stream().map(each -> round(each, strategies, count, run)).toList();
    run.expect(new Forecast((double) count * strategies.size() * rounds.size(), rounds.size()));
    return new ShootReport(setups, strategies, rounds.stream().map(run::play).toList()).report();
  }

  private static long defaultGames(RuleVariant setup, List<Strategy> strategies) {
    Strategy slowest = Collections.max(strategies);
    return setup.naming(() -> ShootingSimulation.defaultGames(setup.rules(), slowest));
  }

  private static Batch round(
      RuleVariant setup, List<Strategy> strategies, long count, CommandContext run) {
    Map<String, String> parameters =
        setup.rules().parametersWith(SHOTS_PER_TURN, setup.get(SHOTS_PER_TURN).toString());
    List<Map<String, String>> candidates =
        strategies.stream()
            .map(each -> Map.of(ShootingSimulation.STRATEGY.name(), Parameter.wordFor(each)))
            .toList();
    return run.round(ShootingSimulation.NAME, parameters, "shoot", count)
        .withCandidates(candidates, candidates.size() > 1);
  }
}
