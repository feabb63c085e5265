package fanfold.client.cli;

import fanfold.client.cli.terminal.Terminal;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Prints a completion script for all commands and options. */
@Command(
    name = "completion",
    description = "Prints a completion script for bash and zsh.",
    footer = {"", "Example:", "  source <(fanfold completion)"})
final class CompletionCommand implements Runnable {
  @Spec CommandSpec spec;

  @Override
  public void run() {
    Terminal terminal = Terminal.of(spec);
    terminal.out().println(AutoComplete.bash("fanfold", Main.commandLine(terminal, "")));
  }
}
