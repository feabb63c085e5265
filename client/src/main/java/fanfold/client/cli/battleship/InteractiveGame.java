package fanfold.client.cli.battleship;

import fanfold.client.analysis.battleship.PlayerBoard;
import fanfold.client.cli.common.Prompt;
import fanfold.client.report.Format;
import fanfold.client.report.TextGrid;
import fanfold.core.BadInput;
import fanfold.games.battleship.Board;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.Shot;
import fanfold.games.battleship.shooters.Shooter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One game between the person, who shoots first, and the computer. */
record InteractiveGame(
    Rules rules,
    int shotsPerTurn,
    PlayerBoard own,
    PlayerBoard enemy,
    Shooter computer,
    Hint hint,
    Prompt prompt) {
  private static final String HELP =
      "Type a cell to shoot at, like A1, or 'hint', 'board' or 'quit'.\n" + BoardPicture.KEY;

  /**
   * Plays until one fleet is sunk.
   *
   * @throws Prompt.Left if the person leaves first
   */
  void play() {
    prompt.say(HELP);
    while (!own.allSunk()) {
      showBoards();
      fire("You", askSalvo(), enemy);
      if (enemy.allSunk()) {
        break;
      }
      List<Integer> salvo = Stream.generate(computer::aim).limit(salvoAt(own)).toList();
      fire("Computer", salvo, own).forEach(shot -> computer.observe(shot.cell(), shot.answer()));
    }
    showBoards();
    prompt.say(
        enemy.allSunk()
            ? "You win, in " + Format.count(enemy.shots().size(), "shot") + "."
            : "The computer wins, in " + Format.count(own.shots().size(), "shot") + ".");
  }

  private List<Shot> fire(String who, List<Integer> salvo, PlayerBoard target) {
    List<Shot> shots = new ArrayList<>();
    for (int i = 0; i < salvo.size() && !target.allSunk(); i++) {
      shots.add(target.fire(salvo.get(i)));
      prompt.say(who + ": " + shots.getLast().describe(rules));
    }
    return shots;
  }

  private int salvoAt(PlayerBoard target) {
    return Math.min(shotsPerTurn, target.cellsLeft());
  }

  private List<Integer> askSalvo() {
    List<Integer> salvo = new ArrayList<>();
    int size = salvoAt(enemy);
    while (salvo.size() < size) {
      String which = size == 1 ? "" : " " + (salvo.size() + 1) + " of " + size;
      prompt.ask(
          "Your shot" + which,
          answer -> {
            switch (answer) {
              case "hint", "h" -> prompt.say(hint.after(enemy.shots(), salvo));
              case "board" -> showBoards();
              case "help", "?" -> prompt.say(HELP);
              default -> salvo.addAll(checked(rules.board().cellsIn(answer), salvo, size));
            }
          });
    }
    return salvo;
  }

  private List<Integer> checked(List<Integer> cells, List<Integer> salvo, int size) {
    Board board = rules.board();
    if (salvo.size() + cells.size() > size) {
      throw new BadInput(
          "this turn has only " + Format.count(size - salvo.size(), "shot") + " left");
    }
    for (int cell : cells) {
      if (rules.blocked().contains(cell)) {
        throw new BadInput(board.name(cell) + " is blocked");
      }
      boolean twice = salvo.contains(cell) || cells.indexOf(cell) != cells.lastIndexOf(cell);
      if (twice || enemy.wasShot(cell)) {
        throw new BadInput("you have already shot at " + board.name(cell));
      }
    }
    return cells;
  }

  private void showBoards() {
    boolean over = own.allSunk() || enemy.allSunk();
    List<TextGrid> boards =
        List.of(enemy.picture(over).titled("Enemy"), own.picture(true).titled("Your fleet"));
    prompt.say("\n" + TextGrid.layOut(boards, prompt.terminal().colour()) + "\n");
  }
}
