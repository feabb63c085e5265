package fanfold.games.battleship.layouts;

import fanfold.core.BadInput;
import fanfold.core.Draws;
import fanfold.games.battleship.Board;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.Shape;
import fanfold.games.battleship.ShipSet;
import fanfold.games.battleship.Shot;
import fanfold.games.battleship.Spacing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds one layout, to prove that a fleet fits or that some shots are consistent. It tries
 * backtracking first, and then a {@link Sweep}.
 */
public final class LayoutFinder {
  private static final double SEARCH_STEPS = 1e8;

  /** A sweep of this size takes about a second and 100 MB. */
  public static final double SWEEP_STEPS = 1.2e9;

  private LayoutFinder() {}

  /**
   * Refuses a fleet that provably does not fit. A fleet passes if the search runs out of budget.
   *
   * @throws BadInput with the reason
   */
  public static void requireFit(Positions positions) {
    Rules rules = positions.rules();
    if (!rules.overlap() && rules.fleet().area() > rules.openCells().length) {
      throw new BadInput(
          "the fleet cannot fit: its ships cover %d cells, and the board has %d"
              .formatted(rules.fleet().area(), rules.openCells().length));
    }
    if (exceedsPaddedArea(rules) || impossible(List.of(), positions)) {
      throw new BadInput("the fleet cannot fit: there is no legal layout for a " + rules);
    }
  }

  /**
   * Checks that the shots can all be true, and returns them without duplicates.
   *
   * @throws BadInput naming the first shot that cannot be true
   */
  public static List<Shot> requireConsistent(List<Shot> shots, Positions positions) {
    List<Shot> distinct = new ArrayList<>();
    Optional<Shot> conflicting = Optional.empty();
    for (Shot shot : shots.stream().distinct().toList()) {
      if (distinct.stream().anyMatch(earlier -> earlier.cell() == shot.cell())) {
        conflicting = Optional.of(shot);
        break;
      }
      distinct.add(shot);
    }
    Rules rules = positions.rules();
    if (!distinct.isEmpty() && impossible(distinct, positions)) {
      Shot firstImpossible = distinct.get(longestPossible(distinct, positions));
      throw contradiction(
          firstImpossible, shots, rules, "no layout agrees with it and the shots before it");
    }
    if (conflicting.isPresent()) {
      throw contradiction(
          conflicting.get(), shots, rules, "an earlier shot there had another answer");
    }
    return distinct;
  }

  /**
   * One completion, if there is any.
   *
   * @throws StepBudget.Exceeded if it is too hard to tell
   */
  public static Optional<int[]> find(PartialLayout known) {
    try {
      return search(known, StepBudget.of(SEARCH_STEPS));
    } catch (StepBudget.Exceeded e) {
      if (known.positions().rules().overlap()) {
        throw e;
      }
      return sweep(known, StepBudget.of(SWEEP_STEPS));
    }
  }

  private static BadInput contradiction(Shot shot, List<Shot> shots, Rules rules, String why) {
    return new BadInput(
        "shot %d, '%s', cannot be true: %s"
            .formatted(shots.indexOf(shot) + 1, shot.describe(rules), why));
  }

  private static int longestPossible(List<Shot> shots, Positions positions) {
    int possible = 0;
    int refuted = shots.size();
    while (possible + 1 < refuted) {
      int middle = (possible + refuted) / 2;
      if (impossible(shots.subList(0, middle), positions)) {
        refuted = middle;
      } else {
        possible = middle;
      }
    }
    return possible;
  }

  private static boolean impossible(List<Shot> shots, Positions positions) {
    return impossible(PartialLayout.after(shots, positions));
  }

  /** Whether it is certain that there is no completion. */
  public static boolean impossible(PartialLayout known) {
    try {
      return find(known).isEmpty();
    } catch (StepBudget.Exceeded tooHardToTell) {
      return false;
    }
  }

  /**
   * A quick bound for spacing {@code apart}. Ships that are padded by one cell down and to the
   * right still do not overlap, so their area must fit the board padded likewise.
   */
  private static boolean exceedsPaddedArea(Rules rules) {
    Board board = rules.board();
    long padded = rules.fleet().shapes().stream().mapToLong(LayoutFinder::paddedSize).sum();
    return rules.spacing() == Spacing.APART
        && !board.wrap()
        && padded > (board.rows() + 1L) * (board.columns() + 1);
  }

  private static long paddedSize(Shape shape) {
    return shape.orientations().getFirst().stream()
        .flatMap(
            cell ->
                Stream.of(0, 1, 2, 3)
                    .map(i -> new Shape.Offset(cell.down() + i / 2, cell.across() + i % 2)))
        .distinct()
        .count();
  }

  private static Optional<int[]> search(PartialLayout partial, StepBudget budget) {
    budget.spend(3L * partial.cost());
    if (partial.explained() && partial.free().isEmpty()) {
      return Optional.of(partial.layout());
    }
    for (PartialLayout.Choice choice :
        partial.explained() ? nextShip(partial) : partial.choices()) {
      Optional<int[]> found = search(partial.with(choice), budget);
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  /** The positions of the free ship that has the fewest. */
  private static List<PartialLayout.Choice> nextShip(PartialLayout partial) {
    int ship =
        Arrays.stream(partial.free().toArray())
            .boxed()
            .min(Comparator.comparingInt(free -> partial.domain(free).size()))
            .orElseThrow();
    return Arrays.stream(partial.domain(ship).toArray())
        .mapToObj(position -> new PartialLayout.Choice(ShipSet.only(ship), position))
        .toList();
  }

  private static Optional<int[]> sweep(PartialLayout known, StepBudget budget) {
    for (PartialLayout partial : known.withWrecksPlaced(budget)) {
      Sweep sweep = new Sweep(partial, budget);
      if (sweep.unlabelledCount().signum() > 0) {
        int[] layout = partial.layout();
        sweep.deal(Draws.named("battleship witness"), layout);
        return Optional.of(layout);
      }
    }
    return Optional.empty();
  }
}
