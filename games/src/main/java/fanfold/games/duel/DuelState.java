package fanfold.games.duel;

import fanfold.core.Draws;
import fanfold.core.play.Player;
import fanfold.core.play.State;
import java.util.ArrayList;
import java.util.List;

/** A duel in progress. The winner scores 1. */
public final class DuelState implements State<DuelState.Pick> {
  /** A bubble, with the number on it. */
  public record Pick(int bubble, String number) {
    @Override
    public String toString() {
      return number;
    }
  }

  private final Rules rules;
  private int mover;
  private int opponent;
  private boolean won;

  /** The position must not be over. */
  public DuelState(Position position) {
    rules = position.rules();
    mover = position.mover();
    opponent = position.opponent();
  }

  public static Player<Pick> playerOf(Strategy strategy, Solver solver) {
    return (state, _, draws) -> {
      Position position = ((DuelState) state).position();
      return position.rules().pickOf(strategy.pick(position, solver, draws));
    };
  }

  public Position position() {
    return new Position(rules, mover, opponent);
  }

  @Override
  public int players() {
    return 2;
  }

  @Override
  public int actor() {
    return position().picks() % 2;
  }

  @Override
  public List<Pick> moves() {
    List<Pick> moves = new ArrayList<>();
    for (int free = won ? 0 : position().free(); free != 0; free &= free - 1) {
      moves.add(rules.pickOf(Integer.numberOfTrailingZeros(free)));
    }
    return moves;
  }

  @Override
  public void play(Pick move, Draws draws) {
    take(move.bubble());
  }

  @Override
  public double score(int seat) {
    return won && seat != actor() ? 1 : 0;
  }

  @Override
  public DuelState copyFor(int seat, Draws draws) {
    DuelState copy = new DuelState(position());
    copy.won = won;
    return copy;
  }

  @Override
  public String view(int seat) {
    return "You:      %s\nOpponent: %s\nFree:     %s"
        .formatted(
            rules.describe(seat == actor() ? mover : opponent),
            rules.describe(seat == actor() ? opponent : mover),
            rules.describe(position().free()));
  }

  boolean isOver() {
    return won || position().free() == 0;
  }

  void take(int bubble) {
    won = (rules.winningPicks(mover) >> bubble & 1) != 0;
    int grown = mover | (1 << bubble);
    mover = opponent;
    opponent = grown;
  }
}
