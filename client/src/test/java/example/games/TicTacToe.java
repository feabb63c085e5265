package example.games;

import fanfold.core.Draws;
import fanfold.core.Settings;
import fanfold.core.play.Game;
import fanfold.core.play.State;
import java.util.ArrayList;
import java.util.List;

/** It has no view, and no score before the end. */
public final class TicTacToe implements Game<Integer> {
  private static final int[] LINES = {07, 070, 0700, 0111, 0222, 0444, 0421, 0124};

  @Override
  public String name() {
    return "tic-tac-toe";
  }

  @Override
  public State<Integer> start(Settings settings, Draws draws) {
    return new Board(new int[2]);
  }

  private static final class Board implements State<Integer> {
    private final int[] marks;

    Board(int[] marks) {
      this.marks = marks;
    }

    @Override
    public int players() {
      return 2;
    }

    @Override
    public int actor() {
      return Integer.bitCount(marks[0] | marks[1]) % 2;
    }

    @Override
    public List<Integer> moves() {
      List<Integer> free = new ArrayList<>();
      int taken = score(1 - actor()) > 0 ? -1 : marks[0] | marks[1];
      for (int cell = 0; cell < 9; cell++) {
        if ((taken >> cell & 1) == 0) {
          free.add(cell);
        }
      }
      return free;
    }

    @Override
    public void play(Integer cell, Draws draws) {
      marks[actor()] |= 1 << cell;
    }

    @Override
    public double score(int seat) {
      for (int line : LINES) {
        if ((marks[seat] & line) == line) {
          return 1;
        }
      }
      return 0;
    }

    @Override
    public State<Integer> copyFor(int seat, Draws draws) {
      return new Board(marks.clone());
    }
  }
}
