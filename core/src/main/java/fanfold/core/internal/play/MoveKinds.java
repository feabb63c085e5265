package fanfold.core.internal.play;

import fanfold.core.play.Game;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the place of a move's kind in a list of up to 63 kinds. */
final class MoveKinds<M> {
  /** The place of every kind that is not in the list. */
  private static final int OTHER = Long.SIZE - 1;

  private static final int MOST_REMEMBERED = 100_000;

  private final Game<M> game;
  private final List<String> kinds;
  // Naming a move can take longer than playing it.
  private final Map<M, Integer> remembered = new HashMap<>();

  MoveKinds(Game<M> game, List<String> kinds) {
    this.game = game;
    this.kinds = kinds;
  }

  int of(M move) {
    if (remembered.size() > MOST_REMEMBERED) {
      remembered.clear();
    }
    int place = remembered.computeIfAbsent(move, each -> kinds.indexOf(game.kindOf(each)));
    return place < 0 ? OTHER : place;
  }

  /** The kinds of these moves, with a bit for each. */
  long setOf(List<M> moves) {
    long set = 0;
    for (M move : moves) {
      set |= 1L << of(move);
    }
    return set;
  }

  /** The moves of other kinds, or all of them if there is no other. */
  List<M> without(int kind, List<M> moves) {
    long offered = setOf(moves);
    return offered == 1L << kind || (offered >>> kind & 1) == 0
        ? moves
        : moves.stream().filter(move -> of(move) != kind).toList();
  }
}
