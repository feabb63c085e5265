package fanfold.client.cli.battleship;

import fanfold.client.analysis.battleship.GameAgainstComputer;
import fanfold.client.analysis.battleship.ShotAdvisor;
import fanfold.client.cli.common.Prompt;
import fanfold.client.cli.common.SeedOption;
import fanfold.client.cli.common.Terminal;
import fanfold.core.BadInput;
import fanfold.core.Parameter;
import fanfold.core.internal.Catalog;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.placing.FleetPlacer;
import fanfold.games.battleship.placing.FleetVerdict;
import fanfold.games.battleship.shooters.ShootingSimulation;
import fanfold.games.battleship.shooters.Strategy;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Sets up an {@link InteractiveGame}. */
@Command(
    name = "play",
    description = "Plays a game against you, in the terminal.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {"", "Example:", "  fanfold battleship play --strategy hunt --fleet typed"})
final class PlayCommand implements Runnable {
  @Spec CommandSpec spec;

  @Option(
      names = "--strategy",
      paramLabel = "NAME",
      defaultValue = "best",
      description = "How the computer shoots: random, hunt, parity, density or best (the default).")
  String strategyName = "";

  @Option(
      names = "--fleet",
      paramLabel = "HOW",
      defaultValue = "random",
      description =
          "How your fleet is placed: random (the default), typed (ship by ship), or a file in the"
              + " format of `battleship check`.")
  String fleet = "";

  @Mixin SalvoOption salvo;
  @Mixin BoardOptions board;

  @Mixin SeedOption seedOption;

  @Override
  public void run() {
    long seed = seedOption.value();
    Strategy strategy = ShootingSimulation.STRATEGY.reader().apply(strategyName);
    Rules rules = board.rules();
    Positions positions = new Positions(rules);
    Prompt prompt = new Prompt(Terminal.of(spec));
    try {
      GameAgainstComputer game =
          new GameAgainstComputer(
              positions, strategy, salvo.shots, seed, () -> playerLayout(positions, seed, prompt));
      prompt.say("Battleship: " + rules);
      prompt.say(
          "The computer uses the strategy '" + Parameter.wordFor(strategy) + "'. Seed " + seed);
      ShotAdvisor advisor =
          new ShotAdvisor(rules, round -> Catalog.installed().run(round.asBatch()), seed);
      new InteractiveGame(game, advisor, prompt).play();
    } catch (Prompt.Left _) {
      prompt.say("The game was left unfinished.");
    }
    prompt.terminal().out().flush();
  }

  private int[] playerLayout(Positions positions, long seed, Prompt prompt) {
    return switch (fleet.strip().toLowerCase(Locale.ROOT)) {
      case "random" -> GameAgainstComputer.randomPlayerLayout(positions, seed);
      case "typed", "type" -> askForFleet(positions, prompt);
      default ->
          switch (CheckCommand.inspect(fleet, positions)) {
            case FleetVerdict.Legal legal -> legal.layout().stream().mapToInt(p -> p).toArray();
            case FleetVerdict.Illegal(String reason) ->
                throw new BadInput(fleet + " is not a legal fleet: " + reason);
          };
    };
  }

  private static int[] askForFleet(Positions positions, Prompt prompt) {
    Rules rules = positions.rules();
    FleetPlacer placer = new FleetPlacer(positions);
    prompt.say("Place each ship like 'A1 across', 'A1 down' or 'A1-A5', or list all its cells.");
    while (!placer.complete()) {
      int ship = placer.placed().length;
      BoardPicture picture = new BoardPicture(rules).withShips(placer.placed(), positions);
      prompt.say(picture.text(prompt.terminal().colour()));
      String name = rules.fleet().names().get(ship) + " (" + rules.fleet().shapes().get(ship) + ")";
      while (placer.placed().length == ship) {
        prompt.ask("Your " + name, placer::place);
      }
    }
    return placer.placed();
  }
}
