package fanfold.client.cli.game;

import fanfold.client.study.Study;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The option that says who plays a game. */
public final class PlayerOption {
  @Option(
      names = "--player",
      paramLabel = "WHO",
      description =
          "Who plays a game: random, greedy, mcts:N with N simulations a move, or one of the game's own. Give one for all seats, or one for each (default: the strongest search that is quick enough).")
  List<String> names = new ArrayList<>();

  /** The study with these players, or else with its usual ones. */
  public Study seat(Study study) {
    return (names.isEmpty() ? study : study.playedBy(names.toArray(String[]::new))).seated();
  }
}
