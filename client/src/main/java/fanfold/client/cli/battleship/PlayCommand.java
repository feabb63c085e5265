package fanfold.client.cli.battleship;

import fanfold.client.analysis.battleship.GameAgainstComputer;
import fanfold.client.analysis.battleship.ShotAdvisor;
import fanfold.client.cli.options.SeedOption;
import fanfold.client.cli.options.TextOrFile;
import fanfold.client.cli.terminal.Prompt;
import fanfold.client.cli.terminal.Terminal;
import fanfold.core.BadInput;
import fanfold.core.Parameter;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.placing.FleetPlacer;
import fanfold.games.battleship.shooters.ShootingSimulation;
import fanfold.games.battleship.shooters.Strategy;
import java.util.Locale;
import java.util.OptionalInt;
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
      description =
          "How the computer shoots: random, hunt, parity, density, robust or best (the default).")
  String strategyName = "";

  @Option(
      names = "--fleet",
      paramLabel = "HOW",
      defaultValue = "random",
      description =
          "How your fleet is placed: random (the default), typed (ship by ship), or a file in the"
              + " format of `battleship check`.")
  String fleet = "";

  @Option(
      names = "--salvo",
      description = "Each side fires one shot a turn for each of its ships afloat.")
  boolean byShipsAfloat;

  @Mixin WeightsOption weights;
  @Mixin SalvoOption salvo;
  @Mixin BoardOptions board;

  @Mixin SeedOption seedOption;

  @Override
  public void run() {
    if (byShipsAfloat && salvo.shots > 1) {
      throw new BadInput(
          "--salvo and --shots-per-turn both set the shots of a turn; give only one");
    }
    long seed = seedOption.value();
    Strategy strategy = ShootingSimulation.STRATEGY.reader().apply(strategyName);
    Rules rules = board.rules();
    Positions positions = new Positions(rules);
    String trained = weights.text(rules, TextOrFile::of);
    Prompt prompt = new Prompt(Terminal.of(spec));
    try {
      GameAgainstComputer game =
          new GameAgainstComputer(
              positions,
              strategy.shooter(positions, trained),
              byShipsAfloat ? OptionalInt.empty() : OptionalInt.of(salvo.shots),
              seed,
              () -> playerLayout(positions, seed, prompt));
      prompt.say("Battleship: " + rules);
      prompt.say(
          "The computer uses the strategy '" + Parameter.wordFor(strategy) + "'. Seed " + seed);
      ShotAdvisor advisor = new ShotAdvisor(rules, trained, seed);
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
      default -> {
        DrawnFleet drawn = DrawnFleet.read(TextOrFile.of(fleet), positions);
        int[] layout = drawn.layout();
        prompt.say(drawn.reading());
        yield layout;
      }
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
