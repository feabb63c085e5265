package fanfold.core.internal.play;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A node of the search tree: one seat's move after a sequence of moves, whatever was dealt or
 * rolled, with that seat's results. Its children are a linked list, since each guess at what is
 * hidden may offer other moves.
 */
final class SearchNode<M> {
  private static final double EXPLORATION = 0.7;

  /** The logarithm grows so slowly that the table's last entry serves for all beyond it. */
  private static final double[] LOGARITHMS =
      IntStream.range(0, 4_096).mapToDouble(StrictMath::log).toArray();

  final int seat;
  final M move;
  int visits;
  double wins;

  private final @Nullable SearchNode<M> parent;
  private @Nullable SearchNode<M> firstChild;
  private @Nullable SearchNode<M> next;
  private int offers;
  private int winsAtOnce;
  private double leads;

  SearchNode(@Nullable SearchNode<M> parent, int seat, M move) {
    this.parent = parent;
    this.seat = seat;
    this.move = move;
  }

  /** The mean reward of a visit, given the reward for a win and for a point of lead. */
  double reward(double ofAWin, double ofAPoint) {
    return (ofAWin * wins + ofAPoint * leads) / visits;
  }

  /**
   * The child with the highest upper confidence bound among these moves. A sure win comes first,
   * and then untried moves, from the one at {@code lot} on.
   */
  SearchNode<M> select(int actor, List<M> moves, int lot, double ofAWin, double ofAPoint) {
    SearchNode<M> best = null;
    SearchNode<M> child = null;
    double highest = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < moves.size(); i++) {
      // The moves mostly come in the same order as last time.
      SearchNode<M> expected = child == null ? firstChild : child.next;
      M offered = moves.get(i);
      child = expected != null && expected.is(actor, offered) ? expected : childFor(actor, offered);
      child.offers++;
      if (child.alwaysWinsAtOnce()) {
        return child;
      }
      double bound =
          child.visits == 0
              ? Integer.MAX_VALUE - (i < lot ? i + moves.size() : i)
              : child.reward(ofAWin, ofAPoint) + child.explorationBonus();
      if (bound > highest) {
        highest = bound;
        best = child;
      }
    }
    return requireNonNull(best);
  }

  /** Whether each visit so far has ended the game with its seat as the only winner. */
  boolean alwaysWinsAtOnce() {
    return visits > 0 && winsAtOnce == visits;
  }

  /** Adds a simulation's result to this node and those above it. */
  void backUp(Standings result, boolean endedHere) {
    winsAtOnce += endedHere && result.share(seat) == 1 ? 1 : 0;
    for (SearchNode<M> node = this; node != null; node = node.parent) {
      node.visits++;
      node.wins += result.share(node.seat);
      node.leads += result.lead(node.seat);
    }
  }

  /**
   * The exploration term of the upper confidence bound. It grows with the times that the move was
   * on offer, and not with its parent's visits.
   */
  private double explorationBonus() {
    return EXPLORATION * Math.sqrt(LOGARITHMS[Math.min(offers, LOGARITHMS.length - 1)] / visits);
  }

  private boolean is(int actor, M other) {
    return seat == actor && move.equals(other);
  }

  private SearchNode<M> childFor(int actor, M offered) {
    SearchNode<M> last = null;
    for (SearchNode<M> child = firstChild; child != null; child = child.next) {
      if (child.is(actor, offered)) {
        return child;
      }
      last = child;
    }
    SearchNode<M> added = new SearchNode<>(this, actor, offered);
    if (last == null) {
      firstChild = added;
    } else {
      last.next = added;
    }
    return added;
  }
}
