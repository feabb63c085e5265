package fanfold.bench;

import fanfold.core.Draws;
import fanfold.core.Settings;
import fanfold.core.play.Game;
import fanfold.core.play.State;
import java.util.ArrayList;
import java.util.List;

/** Connect Four on 7 columns of 6, as OpenSpiel has it. A move is a column. */
public final class ConnectFour implements Game<Integer> {
  private static final int COLUMNS = 7;

  /** The bits of a column. The one above its six cells stays empty, so no line wraps round. */
  private static final int HEIGHT = 7;

  @Override
  public String name() {
    return "connect-four";
  }

  @Override
  public State<Integer> start(Settings settings, Draws draws) {
    return new Board(0, 0, false);
  }

  private static final class Board implements State<Integer> {
    private long ofLastMover;
    private long all;
    private boolean won;

    Board(long ofLastMover, long all, boolean won) {
      this.ofLastMover = ofLastMover;
      this.all = all;
      this.won = won;
    }

    @Override
    public int players() {
      return 2;
    }

    @Override
    public int actor() {
      return Long.bitCount(all) % 2;
    }

    @Override
    public List<Integer> moves() {
      List<Integer> open = new ArrayList<>(COLUMNS);
      for (int column = 0; column < COLUMNS && !won; column++) {
        if ((all >> (column * HEIGHT + HEIGHT - 2) & 1) == 0) {
          open.add(column);
        }
      }
      return open;
    }

    @Override
    public void play(Integer column, Draws draws) {
      all |= all + (1L << (column * HEIGHT));
      ofLastMover ^= all;
      won = hasFour(1) || hasFour(HEIGHT - 1) || hasFour(HEIGHT) || hasFour(HEIGHT + 1);
    }

    @Override
    public double score(int seat) {
      return won && seat != actor() ? 1 : 0;
    }

    @Override
    public State<Integer> copyFor(int seat, Draws draws) {
      return new Board(ofLastMover, all, won);
    }

    private boolean hasFour(int step) {
      long pairs = ofLastMover & (ofLastMover >> step);
      return (pairs & (pairs >> (2 * step))) != 0;
    }
  }
}
