package fanfold.core.internal.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import fanfold.core.Parameter;
import fanfold.core.internal.Wire;
import java.util.List;
import java.util.Optional;

/**
 * What the trials of a balance report play besides their main game, and the names of what they
 * record. The further games are spread among the trials, so that the report is a single round whose
 * beginning is as slow as the rest.
 *
 * @param kinds the kinds of move whose worth is measured
 * @param worthEvery how many trials there are to one that measures it
 */
public record BalancePlan(List<String> kinds, long worthEvery, List<Rung> ladder) {
  public static final Parameter<Optional<BalancePlan>> PARAMETER =
      new Parameter<>(
          "fanfold.balance",
          "The plan of a balance report, as JSON.",
          "",
          text ->
              text.isEmpty()
                  ? Optional.empty()
                  : Optional.of(Wire.read(text.getBytes(UTF_8), BalancePlan.class)));

  /** The winner's lead over the second. */
  public static final String MARGIN = "margin";

  /** The win share of the seat that leads after half of the moves, where one does. */
  public static final String LEADER = "leader";

  /**
   * Another player on the ladder.
   *
   * @param amongItselfEvery how many trials there are to one in which it has every seat
   * @param challengeEvery the same for a game in which it has one seat, among the main players
   */
  public record Rung(String player, long amongItselfEvery, long challengeEvery) {}

  /** What is recorded for each kind of move, or each rung. */
  public enum Figure {
    /** How often in the main game a seat with a choice took the kind. */
    TAKEN,
    /** How often it took another. */
    PASSED,
    /** Both together, which gives their covariance. */
    OFFERED,
    /** How often a random choice would take it, at the least. */
    BY_CHANCE,
    /** A seat's win share in the main game, less that when it avoids the kind. */
    WORTH,
    /** The rung's win share among the main players. */
    CHALLENGE,
    /** A seat's win share where the rung has every seat. */
    SHARE,
    /** The seat's share in the main game, less that. */
    CHANGE;

    /** The measure for the kind or the rung with this index. */
    public String of(int index) {
      return Parameter.wordFor(this) + index;
    }

    public String of(int rung, int seat) {
      return of(rung) + GameTrial.shareOf(seat);
    }
  }
}
