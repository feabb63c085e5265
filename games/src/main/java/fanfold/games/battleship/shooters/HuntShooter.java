package fanfold.games.battleship.shooters;

import fanfold.core.Draws;
import fanfold.games.battleship.Answer;
import fanfold.games.battleship.Board;
import fanfold.games.battleship.Rules;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.stream.IntStream;

/**
 * The random, hunt and parity strategies. All shoot in a shuffled order; hunt and parity first try
 * the neighbours of each hit (the hunt/target algorithm).
 */
final class HuntShooter implements Shooter {
  private final boolean followsHits;
  private final int[][] neighbours;
  private final int[] open;

  /** The cells of each pass over the board. Parity makes one pass for each chessboard colour. */
  private final int[][] passes;

  private final int[] order;
  private final boolean[] available;
  private final Deque<Integer> targets = new ArrayDeque<>();
  private int searched;

  HuntShooter(Rules rules, Strategy strategy) {
    Board board = rules.board();
    followsHits = strategy != Strategy.RANDOM;
    neighbours =
        IntStream.range(0, board.cells()).mapToObj(c -> board.around(c, 1)).toArray(int[][]::new);
    open = rules.openCells();
    passes =
        strategy == Strategy.PARITY
            ? new int[][] {ofColour(0, board), ofColour(1, board)}
            : new int[][] {open};
    order = new int[open.length];
    available = new boolean[board.cells()];
  }

  @Override
  public void newGame(Draws draws) {
    int start = 0;
    for (int[] pass : passes) {
      for (int i = 0; i < pass.length; i++) {
        int swapped = start + draws.below(i + 1);
        order[start + i] = order[swapped];
        order[swapped] = pass[i];
        available[pass[i]] = true;
      }
      start += pass.length;
    }
    targets.clear();
    searched = 0;
  }

  @Override
  public int aim() {
    int cell;
    do {
      cell = targets.isEmpty() ? order[searched++] : targets.pop();
    } while (!available[cell]);
    available[cell] = false;
    return cell;
  }

  @Override
  public void observe(int cell, Answer answer) {
    if (followsHits && answer.hit()) {
      for (int neighbour : neighbours[cell]) {
        targets.push(neighbour);
      }
    }
  }

  private int[] ofColour(int colour, Board board) {
    return Arrays.stream(open)
        .filter(cell -> (board.row(cell) + board.column(cell)) % 2 == colour)
        .toArray();
  }
}
