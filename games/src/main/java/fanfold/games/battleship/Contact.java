package fanfold.games.battleship;

import fanfold.core.Parameter;
import java.util.Optional;

/** Two ships lie closer than the spacing allows, at these cells. */
public record Contact(int cell, int otherCell) {
  /** The first contact among ships in these positions. */
  public static Optional<Contact> in(int[] layout, Positions positions) {
    Rules rules = positions.rules();
    for (int ship = 0; ship < layout.length; ship++) {
      for (int cell : positions.cells(layout[ship])) {
        for (int near : rules.spacing().closedBy(cell, rules.board())) {
          for (int other = ship + 1; other < layout.length; other++) {
            if (Bits.has(positions.mask(layout[other]), near)) {
              return Optional.of(new Contact(cell, near));
            }
          }
        }
      }
    }
    return Optional.empty();
  }

  public String describe(Rules rules) {
    Board board = rules.board();
    if (cell == otherCell) {
      return "two ships share " + board.name(cell);
    }
    return "ships touch at %s and %s, which spacing '%s' forbids"
        .formatted(board.name(cell), board.name(otherCell), Parameter.wordFor(rules.spacing()));
  }
}
