package fanfold.client.internal.search;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * A change to the stretch of an order between two places, both included. An insertion takes the
 * item at {@code from} to {@code to}. A reversal turns the stretch round, as 2-opt does in a tour
 * (Croes, 1958).
 */
record OrderMove(int from, int to, boolean reversal) {
  static OrderMove insertion(int from, int to) {
    return new OrderMove(from, to, false);
  }

  /** Every move of an order of this size. No two give the same result. */
  static List<OrderMove> all(int size) {
    List<OrderMove> moves = new ArrayList<>();
    for (int distance = 1; distance < size; distance++) {
      for (int first = 0; first + distance < size; first++) {
        moves.add(insertion(first, first + distance));
        // Between neighbours, all three moves are the same swap.
        if (distance > 1) {
          moves.add(insertion(first + distance, first));
          moves.add(new OrderMove(first, first + distance, true));
        }
      }
    }
    return moves;
  }

  /** Each of the three kinds of move between two places is equally likely. */
  static OrderMove random(int size, RandomGenerator random) {
    return new OrderMove(random.nextInt(size), random.nextInt(size), random.nextInt(3) == 0);
  }

  int first() {
    return Math.min(from, to);
  }

  int last() {
    return Math.max(from, to);
  }

  <E> List<E> applyTo(List<E> order) {
    List<E> moved = new ArrayList<>(order);
    for (int place = first(); place <= last(); place++) {
      moved.set(place, order.get(sourceOf(place)));
    }
    return moved;
  }

  int[] applyTo(int[] order) {
    int[] moved = order.clone();
    for (int place = first(); place <= last(); place++) {
      moved[place] = order[sourceOf(place)];
    }
    return moved;
  }

  /** Where the item that ends at this place of the stretch was before. */
  private int sourceOf(int place) {
    if (reversal) {
      return from + to - place;
    }
    return place == to ? from : place + Integer.signum(to - from);
  }
}
