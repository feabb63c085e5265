package fanfold.client.cli.sushi;

import picocli.CommandLine.Command;

/** Groups the Sushi Go commands. */
@Command(
    name = "sushi",
    description = "Sushi Go: which cards to take.",
    synopsisSubcommandLabel = "COMMAND",
    subcommands = {
      SheetCommand.class,
      SearchCommand.class,
      EvalCommand.class,
      ReplayCommand.class,
      AdviseCommand.class,
      PlayCommand.class,
      BalanceCommand.class,
      TrainCommand.class,
      RulesCommand.class
    },
    footer = {"", "Example:", "  fanfold sushi search"})
public final class SushiCommand {}
