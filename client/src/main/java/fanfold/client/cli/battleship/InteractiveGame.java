package fanfold.client.cli.battleship;

import fanfold.client.analysis.battleship.GameAgainstComputer;
import fanfold.client.analysis.battleship.Hint;
import fanfold.client.analysis.battleship.PlayerBoard;
import fanfold.client.analysis.battleship.ShotAdvisor;
import fanfold.client.cli.terminal.Prompt;
import fanfold.client.internal.text.Format;
import fanfold.client.report.TextGrid;
import fanfold.games.battleship.Shot;
import java.util.ArrayList;
import java.util.List;

/** The prompts and boards of a game against the computer, in which the player shoots first. */
record InteractiveGame(GameAgainstComputer game, ShotAdvisor advisor, Prompt prompt) {
  private static final String HELP =
      "Type a cell to shoot at, like A1, or 'hint', 'board' or 'quit'.\n" + BoardPicture.KEY;

  /**
   * Plays until one fleet is sunk.
   *
   * @throws Prompt.Left if the player quits first
   */
  void play() {
    prompt.say(HELP);
    while (!game.isOver()) {
      showBoards();
      showShots("You", game.playerFires(askSalvo()));
      if (!game.isOver()) {
        showShots("Computer", game.computerFires());
      }
    }
    showBoards();
    boolean won = game.computerBoard().allSunk();
    PlayerBoard sunk = won ? game.computerBoard() : game.playerBoard();
    prompt.say(
        (won ? "You win" : "The computer wins")
            + ", in "
            + Format.count(sunk.shots().size(), "shot")
            + ".");
  }

  private List<Integer> askSalvo() {
    List<Integer> salvo = new ArrayList<>();
    int size = game.playerSalvoSize();
    while (salvo.size() < size) {
      String which = size == 1 ? "" : " " + (salvo.size() + 1) + " of " + size;
      prompt.ask("Your shot" + which, answer -> respond(answer, salvo));
    }
    return salvo;
  }

  private void respond(String answer, List<Integer> salvo) {
    switch (answer) {
      case "hint", "h" -> showHint(advisor.hint(game.computerBoard().shots(), salvo));
      case "board" -> showBoards();
      case "help", "?" -> prompt.say(HELP);
      default -> {
        List<Integer> cells = game.rules().board().cellsIn(answer);
        game.requireLegal(salvo, cells);
        salvo.addAll(cells);
      }
    }
  }

  private void showHint(Hint hint) {
    prompt.say(
        "Hint: %s, with a %s chance of a hit (%s)."
            .formatted(
                game.rules().board().name(hint.cell()),
                Format.percent(hint.chance(), 1),
                hint.exact() ? "exact" : "sampled"));
  }

  private void showShots(String who, List<Shot> shots) {
    shots.forEach(shot -> prompt.say(who + ": " + shot.describe(game.rules())));
  }

  private void showBoards() {
    List<TextGrid> boards =
        List.of(
            BoardPicture.of(game.computerBoard(), game.isOver()).titled("Enemy"),
            BoardPicture.of(game.playerBoard(), true).titled("Your fleet"));
    prompt.say("\n" + TextGrid.layOut(boards, prompt.terminal().colour()) + "\n");
  }
}
