package fanfold.games.battleship.layouts;

import fanfold.games.battleship.Bits;
import fanfold.games.battleship.Board;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.ShipSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Builds the graph of a {@link Sweep}, one cell at a time. The rest of a layout depends only on
 * which ships are left and which cells ahead are closed, so partial layouts that agree on those
 * share a state.
 */
final class SweepFrontier {
  private static final int MAX_STATES = 120_000;
  private static final int STEPS_PER_MOVE = 250;

  /** The moves from each state at one cell: skip the cell, or place a ship that starts on it. */
  static final class Moves {
    private static final int FIELDS = 3;
    private static final int PASS = -1;

    private final int[] first;
    private final int[] fields;

    private Moves(int[] first, int[] fields) {
      this.first = first;
      this.fields = fields;
    }

    int states() {
      return first.length - 1;
    }

    /** A state's moves run from its first up to the next state's first. */
    int first(int state) {
      return first[state];
    }

    /** The state that the move leads to. */
    int target(int move) {
      return fields[FIELDS * move];
    }

    boolean placesShip(int move) {
      return group(move) != PASS;
    }

    /** The group of twins that the placed ship belongs to. */
    int group(int move) {
      return fields[FIELDS * move + 1];
    }

    int position(int move) {
      return fields[FIELDS * move + 2];
    }
  }

  @SuppressWarnings("ArrayRecordComponent") // Compared by content, below.
  private record State(long[] closed, ShipSet left, int area) {
    @Override
    public boolean equals(Object other) {
      return other instanceof State that
          && left.equals(that.left)
          && Arrays.equals(closed, that.closed);
    }

    @Override
    public int hashCode() {
      long hash = left.bits();
      for (long word : closed) {
        hash = Long.rotateLeft((hash + word) * 0x9E3779B97F4A7C15L, 29);
      }
      return Long.hashCode(hash);
    }
  }

  private final PartialLayout known;
  private final Positions positions;
  private final List<ShipSet> twins;
  private final StepBudget budget;
  private final int[] order;
  private final long[] hitsAhead;

  /** The cells that have been decided, or that no ship can cover. */
  private final long[] behind;

  private List<State> states;
  private int step;

  SweepFrontier(PartialLayout known, List<ShipSet> twins, StepBudget budget) {
    this.known = known;
    this.twins = twins;
    this.budget = budget;
    positions = known.positions();
    Board board = positions.rules().board();
    // Going across the board's shorter side keeps the frontier short.
    order =
        IntStream.range(0, board.cells())
            .map(
                i ->
                    board.columns() > board.rows()
                        ? board.at(i % board.rows(), i / board.rows())
                        : i)
            .toArray();
    hitsAhead = known.openHits();
    behind = Bits.of(board.cells(), order);
    for (ShipSet group : twins) {
      for (int position : known.domain(group.lowest()).toArray()) {
        Bits.removeAll(behind, positions.mask(position));
      }
    }
    states = List.of(new State(positions.noCells(), known.free(), known.freeArea()));
  }

  boolean hasCellsAhead() {
    return step < order.length;
  }

  /** At the end there is one state if the fleet fits, and otherwise none. */
  int states() {
    return states.size();
  }

  Moves advance() {
    int cell = order[step++];
    List<int[]> starting = twins.stream().map(group -> startingAt(cell, group)).toList();
    boolean hit = Bits.has(hitsAhead, cell);
    Bits.remove(hitsAhead, cell);
    Bits.add(behind, cell);
    Map<State, Integer> next = new LinkedHashMap<>();
    int[] first = new int[states.size() + 1];
    IntStream.Builder fields = IntStream.builder();
    for (int i = 0; i < states.size(); i++) {
      State state = states.get(i);
      int moves = 0;
      // No allowed position is too close to a hit without covering it, so a closed hit is covered.
      if (!hit || Bits.has(state.closed, cell)) {
        State passed = new State(Bits.minus(state.closed, behind), state.left, state.area);
        moves += addMove(passed, Moves.PASS, Moves.PASS, next, fields);
      }
      for (int group = 0; group < twins.size(); group++) {
        ShipSet left = twins.get(group).among(state.left);
        for (int position : starting.get(group)) {
          if (!left.isEmpty() && !Bits.intersects(state.closed, positions.mask(position))) {
            moves +=
                addMove(
                    afterPlacing(state, left.lowest(), position), group, position, next, fields);
          }
        }
      }
      first[i + 1] = first[i] + moves;
    }
    states = new ArrayList<>(next.keySet());
    return new Moves(first, fields.build().toArray());
  }

  private int[] startingAt(int cell, ShipSet group) {
    return known
        .domain(group.lowest())
        .within(positions.covering(cell))
        .where(position -> !Bits.intersects(behind, positions.mask(position)))
        .toArray();
  }

  private State afterPlacing(State state, int ship, int position) {
    long[] closed = Bits.union(state.closed, positions.halo(position));
    Bits.removeAll(closed, behind);
    return new State(
        closed, state.left.without(ship), state.area - positions.cells(position).length);
  }

  /** Records a move, unless the ships left are too many for the cells or too few for the hits. */
  private int addMove(
      State target, int group, int position, Map<State, Integer> next, IntStream.Builder fields) {
    budget.spend(STEPS_PER_MOVE);
    int cellsLeft = order.length - Bits.count(behind) - Bits.count(target.closed);
    int hitsLeft = Bits.count(hitsAhead) - Bits.countCommon(hitsAhead, target.closed);
    if (target.area > cellsLeft || target.area < hitsLeft) {
      return 0;
    }
    if (next.size() > MAX_STATES) {
      throw new StepBudget.Exceeded();
    }
    fields.add(next.computeIfAbsent(target, _ -> next.size())).add(group).add(position);
    return 1;
  }
}
