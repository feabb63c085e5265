package fanfold.games.battleship;

import fanfold.core.Parameter;
import java.util.Optional;
import java.util.function.IntFunction;

/** Two ships lie closer than the spacing allows, at these cells. */
public record SpacingViolation(int cell, int otherCell) {
  /** Finds two ships of the layout that are too close. A shared cell is reported first. */
  public static Optional<SpacingViolation> in(int[] layout, Positions positions) {
    Rules rules = positions.rules();
    return rules.overlap()
        ? Optional.empty()
        : find(Spacing.TOUCH, layout, positions).or(() -> find(rules.spacing(), layout, positions));
  }

  private static Optional<SpacingViolation> find(
      Spacing spacing, int[] layout, Positions positions) {
    for (int ship = 0; ship < layout.length; ship++) {
      for (int cell : positions.cells(layout[ship])) {
        for (int near : spacing.closedBy(cell, positions.rules().board())) {
          for (int other = ship + 1; other < layout.length; other++) {
            if (Bits.has(positions.mask(layout[other]), near)) {
              return Optional.of(new SpacingViolation(cell, near));
            }
          }
        }
      }
    }
    return Optional.empty();
  }

  public String describe(Rules rules, IntFunction<String> names) {
    if (cell == otherCell) {
      return "two ships share " + names.apply(cell);
    }
    return "ships touch at %s and %s, which spacing '%s' forbids"
        .formatted(names.apply(cell), names.apply(otherCell), Parameter.wordFor(rules.spacing()));
  }
}
