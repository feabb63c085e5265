package fanfold.core.internal.play;

import fanfold.core.Draws;
import fanfold.core.play.Player;
import fanfold.core.play.State;
import java.util.ArrayList;
import java.util.List;

/** Passes each choice of one game to the players, and notes it. */
final class GameRecord<M> implements Player<M> {
  static final int NOBODY = -1;

  /**
   * One move.
   *
   * @param place in the list of the moves on offer
   * @param choices the length of that list
   * @param offered the set of kinds on offer, which is empty where there was only one
   * @param leader the seat that led before the move, or {@link #NOBODY}
   */
  record Step(int seat, int place, int choices, int kind, long offered, int leader) {}

  private final List<Step> steps = new ArrayList<>();
  private final Player<M> players;
  private final MoveKinds<M> kinds;
  private final Standings standings;

  GameRecord(Player<M> players, MoveKinds<M> kinds, int seats) {
    this.players = players;
    this.kinds = kinds;
    standings = new Standings(seats);
  }

  @Override
  public M choose(State<M> state, List<M> moves, Draws draws) {
    M move = players.choose(state, moves, draws);
    long offered = kinds.setOf(moves);
    steps.add(
        new Step(
            state.actor(),
            moves.indexOf(move),
            moves.size(),
            kinds.of(move),
            Long.bitCount(offered) > 1 ? offered : 0,
            leaderOf(state)));
    return move;
  }

  List<Step> steps() {
    return steps;
  }

  /** The first step in which a seat chose a kind over another, or -1. */
  int firstChoiceOf(int seat, int kind) {
    for (int i = 0; i < steps.size(); i++) {
      Step step = steps.get(i);
      if (step.seat == seat && step.kind == kind && step.offered != 0) {
        return i;
      }
    }
    return -1;
  }

  /**
   * The same players, except that one seat avoids a kind wherever it can. They repeat the moves
   * before its first choice of that kind, which spares them their thinking.
   */
  Player<M> avoiding(int seat, int kind) {
    int repeated = firstChoiceOf(seat, kind);
    return new Player<>() {
      private int next;

      @Override
      public M choose(State<M> state, List<M> moves, Draws draws) {
        if (next < repeated) {
          return moves.get(steps.get(next++).place);
        }
        return players.choose(
            state, state.actor() == seat ? kinds.without(kind, moves) : moves, draws);
      }
    };
  }

  private int leaderOf(State<M> state) {
    standings.read(state);
    int leader = 0;
    while (standings.share(leader) == 0) {
      leader++;
    }
    return standings.isTied() ? NOBODY : leader;
  }
}
