package fanfold.client.cli;

import fanfold.client.cli.terminal.Terminal;
import java.util.List;

/** Runs the kinds of command that are to start quickly, while the JVM makes its start-up cache. */
public final class StartUpTraining {
  private StartUpTraining() {}

  /** The arguments are a folder for the runs, the games of a search, and the backend. */
  public static void main(String[] args) {
    String backend = "--backend=" + args[2];
    String out = "--out=" + args[0];
    List<List<String>> commands =
        List.of(
            List.of(
                "sushi",
                "search",
                "--population=10",
                "--games=" + args[1],
                backend,
                out + "/search"),
            List.of(
                "run", "--program=echo Score = {seed}", "--trials=40", backend, out + "/program"),
            List.of(
                "sushi",
                "advise",
                "--rules=original",
                "--round=3",
                "--hand=squid,egg,maki-1",
                "--rival-hand=3 salmon",
                "--table=7 tempura",
                "--rival=7 dumpling"),
            List.of("battleship", "advise", "--shots=E5 miss, F6 hit, F7 sunk 2, B2 hit"),
            List.of("dice", "--roll=2d6", "--event=8", "--rolls=72", "--times=1"));
    Terminal terminal = Terminal.ofProcess();
    System.exit(
        commands.stream()
            .mapToInt(words -> Main.run(terminal, words.toArray(String[]::new)))
            .max()
            .orElseThrow());
  }
}
