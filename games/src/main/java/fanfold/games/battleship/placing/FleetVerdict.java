package fanfold.games.battleship.placing;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** The result of checking a drawing with {@link FleetChecker}. */
public sealed interface FleetVerdict {
  /**
   * The drawing shows a legal fleet.
   *
   * @param layout one way to read it
   * @param readings in how many ways its cells split into the ships, if that could be counted
   */
  record Legal(List<Integer> layout, Optional<BigInteger> readings) implements FleetVerdict {}

  /** There is no way to read the drawing as a legal fleet. */
  record Illegal(String reason) implements FleetVerdict {}
}
