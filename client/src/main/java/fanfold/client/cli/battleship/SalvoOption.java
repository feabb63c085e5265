package fanfold.client.cli.battleship;

import fanfold.client.cli.options.Converters;
import fanfold.games.battleship.shooters.ShootingSimulation;
import picocli.CommandLine.Option;

/** The option for salvo games, in which a turn has several shots. */
final class SalvoOption {
  static final class Shots extends Converters.Whole {
    Shots() {
      super(1, ShootingSimulation.MAX_SHOTS);
    }
  }

  @Option(
      names = "--shots-per-turn",
      paramLabel = "N",
      defaultValue = "1",
      converter = Shots.class,
      description =
          "Fire N shots each turn, before any of them is answered (default: ${DEFAULT-VALUE}).")
  int shots;
}
