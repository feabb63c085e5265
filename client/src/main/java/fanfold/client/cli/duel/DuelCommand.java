package fanfold.client.cli.duel;

import picocli.CommandLine.Command;

/** Groups the Deep Sea Duel commands. */
@Command(
    name = "duel",
    description = "Deep Sea Duel: be the first to hold three numbers that sum to 15.",
    synopsisSubcommandLabel = "COMMAND",
    subcommands = {SolveCommand.class, SimulateCommand.class, PlayCommand.class},
    footer = {"", "Example:", "  fanfold duel solve --moves 5,3"})
public final class DuelCommand {}
