package fanfold.client.cli.battleship;

import picocli.CommandLine.Command;

/** Groups the Battleship commands. */
@Command(
    name = "battleship",
    description = "Battleship: where to shoot, and where to put your ships.",
    synopsisSubcommandLabel = "COMMAND",
    subcommands = {
      HeatmapCommand.class,
      AdviseCommand.class,
      CompanionCommand.class,
      PlaceCommand.class,
      ShootCommand.class,
      TrainCommand.class,
      PlayCommand.class,
      CheckCommand.class
    },
    footer = {"", "Example:", "  fanfold battleship heatmap"})
public final class BattleshipCommand {}
