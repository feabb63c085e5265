package fanfold.games.battleship.placing;

import fanfold.core.BadInput;
import fanfold.games.battleship.Bits;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.Spacing;
import fanfold.games.battleship.SpacingViolation;
import fanfold.games.battleship.layouts.LayoutFinder;
import fanfold.games.battleship.layouts.PartialLayout;
import fanfold.games.battleship.layouts.PositionSet;
import fanfold.games.battleship.layouts.StepBudget;
import fanfold.games.battleship.layouts.Sweep;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Decides whether a drawing is a legal fleet, by trying every way to split it into ships. */
public final class FleetChecker {
  private final Drawing drawing;
  private final Positions positions;
  private final Rules rules;
  private final int[] drawn;

  private FleetChecker(Drawing drawing, Positions positions) {
    this.drawing = drawing;
    this.positions = positions;
    rules = positions.rules();
    drawn = drawing.shipCells();
  }

  /**
   * Checks the drawing against the rules.
   *
   * @throws BadInput if it can be split in too many ways to try
   */
  public static FleetVerdict of(Drawing drawing, Positions positions) {
    try {
      return new FleetChecker(drawing, positions).verdict();
    } catch (StepBudget.Exceeded e) {
      throw new BadInput(
          "the ships touch in too many ways to try them all; give each a letter of its own", e);
    }
  }

  private FleetVerdict verdict() {
    PartialLayout cover = cover(positions);
    Optional<String> fault = blockedCell().or(this::wrongArea);
    Optional<int[]> layout = fault.isPresent() ? Optional.empty() : LayoutFinder.find(cover);
    if (layout.isPresent()) {
      return new FleetVerdict.Legal(Arrays.stream(layout.get()).boxed().toList(), readings(cover));
    }
    return new FleetVerdict.Illegal(
        fault
            .or(this::tooClose)
            .or(this::strayCell)
            .or(this::missingShip)
            .orElse("its cells cannot be split into the ships " + rules.fleet()));
  }

  private PartialLayout cover(Positions table) {
    long[] cells = Bits.of(rules.board().cells(), drawn);
    return PartialLayout.covering(
        cells, position -> isDrawn(table.cells(position)), List.of(), table);
  }

  /**
   * Whether these cells are drawn as one ship. Where ships may overlap, one mark hides another, so
   * any marks will do.
   */
  private boolean isDrawn(int[] cells) {
    List<String> marks = Arrays.stream(cells).mapToObj(drawing.marks()::get).distinct().toList();
    return !marks.contains("") && (marks.size() == 1 || rules.overlap());
  }

  private Optional<BigInteger> readings(PartialLayout cover) {
    try {
      return rules.overlap()
          ? Optional.empty()
          : Optional.of(
              new Sweep(cover, StepBudget.of(LayoutFinder.SWEEP_STEPS)).unlabelledCount());
    } catch (StepBudget.Exceeded tooMany) {
      return Optional.empty();
    }
  }

  private Optional<String> blockedCell() {
    return first(Arrays.stream(drawn).filter(rules.blocked()::contains))
        .map(cell -> "a ship lies on " + drawing.labels().name(cell) + ", which is blocked");
  }

  private Optional<String> wrongArea() {
    int area = rules.fleet().area();
    if (drawn.length == area || (rules.overlap() && drawn.length < area)) {
      return Optional.empty();
    }

    return Optional.of(
        "it has %d ship cells, and the ships %s have %d"
            .formatted(drawn.length, rules.fleet(), area));
  }

  private Optional<String> tooClose() {
    if (rules.spacing() != Spacing.CORNERS && rules.spacing() != Spacing.APART) {
      return Optional.empty();
    }
    // Spacing does not change which positions there are, so both tables number them alike.
    return LayoutFinder.find(cover(new Positions(rules.withSpacing(Spacing.TOUCH))))
        .flatMap(layout -> SpacingViolation.in(layout, positions))
        .map(violation -> violation.describe(rules, drawing.labels()::name));
  }

  private Optional<String> strayCell() {
    return first(
            Arrays.stream(drawn).filter(cell -> noneDrawn(Bits.toArray(positions.covering(cell)))))
        .map(
            cell ->
                "no ship of the fleet fits the cells marked %s around %s"
                    .formatted(
                        BadInput.quote(drawing.marks().get(cell)), drawing.labels().name(cell)));
  }

  private Optional<String> missingShip() {
    return first(
            IntStream.range(0, positions.ships())
                .filter(ship -> noneDrawn(PositionSet.of(positions, ship).toArray())))
        .map(ship -> "it has no place for the ship " + rules.fleet().shapes().get(ship));
  }

  private boolean noneDrawn(int[] some) {
    return Arrays.stream(some).noneMatch(position -> isDrawn(positions.cells(position)));
  }

  private static Optional<Integer> first(IntStream numbers) {
    return numbers.boxed().findFirst();
  }
}
