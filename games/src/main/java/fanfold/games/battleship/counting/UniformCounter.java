package fanfold.games.battleship.counting;

import fanfold.games.battleship.Positions;
import fanfold.games.battleship.layouts.CellCounts;
import fanfold.games.battleship.layouts.PartialLayout;
import fanfold.games.battleship.layouts.PositionSet;
import fanfold.games.battleship.layouts.StepBudget;
import fanfold.games.battleship.layouts.Symmetry;
import java.util.List;

/**
 * Counts the layouts of ships that do not overlap. It explains the shots in every way, loops over
 * the positions of all free ships but the last three, and leaves those to {@link
 * InclusionExclusion}.
 */
final class UniformCounter {
  private final Positions positions;
  private final StepBudget effort;
  private final long[] byPosition;
  private final InclusionExclusion lastShips;
  private long layouts;

  private UniformCounter(Positions positions, StepBudget effort) {
    this.positions = positions;
    this.effort = effort;
    byPosition = new long[positions.limit()];
    lastShips = new InclusionExclusion(positions, byPosition, effort);
  }

  /**
   * Counts the completions.
   *
   * @throws StepBudget.Exceeded if that is too much work
   * @throws ArithmeticException if there are more than a {@code long} holds
   */
  static CellCounts of(PartialLayout known, Symmetry symmetry, StepBudget effort) {
    UniformCounter count = new UniformCounter(known.positions(), effort);
    count.explain(known, symmetry, 1, 1);
    return CellCounts.of(count.layouts, known.positions().byCell(count.byPosition))
        .evenedOut(symmetry);
  }

  // Below, each layout found stands for `times` layouts, and the call is `share` of the search.

  private void explain(PartialLayout partial, Symmetry symmetry, long times, double share) {
    effort.spend(partial.cost());
    if (partial.explained()) {
      start(partial.freeRooms(), symmetry, times, share);
      return;
    }
    List<PartialLayout.Choice> choices = partial.choices();
    effort.progress(choices.isEmpty() ? share : 0);
    for (PartialLayout.Choice choice : choices) {
      long before = layouts;
      long named = Math.multiplyExact(times, choice.ships().count());
      explain(partial.with(choice), Symmetry.NONE, named, share / choices.size());
      byPosition[choice.position()] += layouts - before;
    }
  }

  private void start(PositionSet[] rooms, Symmetry symmetry, long times, double share) {
    if (symmetry == Symmetry.NONE || rooms.length <= InclusionExclusion.MOST) {
      loop(rooms, times, share);
      return;
    }
    List<Symmetry.Orbit> orbits = symmetry.orbits(rooms[0], positions);
    for (Symmetry.Orbit orbit : orbits) {
      place(rooms, orbit.position(), 0, times * orbit.size(), share / orbits.size());
    }
  }

  private void loop(PositionSet[] rooms, long times, double share) {
    if (rooms.length <= InclusionExclusion.MOST) {
      layouts = Math.addExact(layouts, Math.multiplyExact(times, lastShips.count(rooms, times)));
      effort.progress(share);
      return;
    }
    int twins = 0;
    while (twins + 1 < rooms.length && rooms[twins + 1].sameAs(rooms[0])) {
      twins++;
    }
    int[] room = rooms[0].toArray();
    effort.progress(room.length == 0 ? share : 0);
    for (int i = 0; i < room.length; i++) {
      // The twin in the lowest position stands for each of them, so early positions take longer.
      double part = rest(i, room.length, twins) - rest(i + 1, room.length, twins);
      place(rooms, room[i], twins, Math.multiplyExact(times, twins + 1), share * part);
    }
  }

  private static double rest(int done, int of, int twins) {
    return StrictMath.pow(1 - (double) done / of, twins + 1);
  }

  /** Places the first ship, and keeps so many twins after it to higher positions. */
  private void place(PositionSet[] rooms, int position, int twins, long times, double share) {
    effort.spend(100 + rooms.length * (20L + rooms[0].words()));
    PositionSet[] others = new PositionSet[rooms.length - 1];
    for (int i = 0; i < others.length; i++) {
      PositionSet room = rooms[i + 1].without(positions.conflicts(position));
      others[i] = i < twins ? room.after(position) : room;
      if (others[i].size() == 0) {
        effort.progress(share);
        return;
      }
    }
    long before = layouts;
    loop(others, times, share);
    byPosition[position] += layouts - before;
  }
}
