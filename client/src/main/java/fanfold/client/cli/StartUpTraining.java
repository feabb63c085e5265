package fanfold.client.cli;

import fanfold.client.cli.common.Terminal;

/** Runs the kinds of command that are to start quickly, while the JVM makes its start-up cache. */
public final class StartUpTraining {
  private StartUpTraining() {}

  /** The arguments are a folder for the runs, the games of a search, and the backend. */
  public static void main(String[] args) {
    Terminal terminal = Terminal.ofProcess();
    String backend = "--backend=" + args[2];
    int searched =
        Main.run(
            terminal,
            "sushi",
            "search",
            "--population=10",
            "--games=" + args[1],
            backend,
            "--out=" + args[0] + "/search");
    int ran =
        Main.run(
            terminal,
            "run",
            "--program=echo Score = {seed}",
            "--trials=40",
            backend,
            "--out=" + args[0] + "/program");
    int advised =
        Main.run(terminal, "battleship", "advise", "--shots=E5 miss, F6 hit, F7 sunk 2, B2 hit");
    System.exit(Math.max(searched, Math.max(ran, advised)));
  }
}
