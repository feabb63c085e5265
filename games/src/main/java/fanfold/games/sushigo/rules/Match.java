package fanfold.games.sushigo.rules;

import fanfold.core.BadInput;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The game that the player sits down to. The player has seat 0, and each seat passes to the next.
 *
 * @param opponents the strategies of seats 1 and up
 */
public record Match(Rules rules, List<Strategy> opponents) {
  /** Seats the opponents. A single one fills every seat. */
  public Match {
    int seats = rules.players() - 1;
    if (opponents.size() != 1 && opponents.size() != seats) {
      throw new BadInput(
          "%s opponents do not fit a table of %s players"
              .formatted(opponents.size(), rules.players()));
    }
    opponents =
        opponents.size() == 1
            ? Collections.nCopies(seats, opponents.getFirst())
            : List.copyOf(opponents);
  }

  public IntStream opponentSeats() {
    return IntStream.range(1, rules.players());
  }

  public Strategy strategy(int opponentSeat) {
    return opponents.get(opponentSeat - 1);
  }

  /** The hand, named by the seat that it was dealt to, that a seat holds on a turn. */
  public int handHeld(int seat, int turn) {
    return Math.floorMod(seat - turn, rules.players());
  }
}
