package fanfold.client.analysis.sushi;

import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Strategy;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;

/**
 * Roughly what a game costs, from the rules alone. Games differ a million times over in that, and a
 * budget must not depend on the clock.
 */
public final class GameCost {
  // Nanoseconds of one core for each pick, when many orders share their deals.
  private static final double KERNEL_PICK = 0.8;
  private static final double KERNEL_SITUATIONS = 1.8;
  private static final double REFEREE_PICK = 38;
  private static final double REFEREE_SITUATIONS = 90;
  private static final double GREEDY_PICK = 220;
  private static final double REGULAR_PICK = 220;
  // Each of lookahead's picks plays the rest of the round, so this is for each pick in a round.
  private static final double LOOKAHEAD_PICK = 3_000;

  private GameCost() {}

  static double secondsPerGame(Match match, boolean situational) {
    Rules rules = match.rules();
    double nanos = byOrder(match, situational);
    for (Strategy opponent : match.opponents()) {
      nanos +=
          switch (opponent) {
            case Strategy.Named.RANDOM -> match.suitsKernel() ? KERNEL_PICK : REFEREE_PICK;
            case Strategy.Named.GREEDY -> GREEDY_PICK;
            case Strategy.Named.REGULAR -> REGULAR_PICK;
            case Strategy.Named.EXPERT -> 5 * LOOKAHEAD_PICK * rules.players() * rules.handSize();
            case Strategy.Named.LOOKAHEAD -> LOOKAHEAD_PICK * rules.players() * rules.handSize();
            default -> byOrder(match, opponent.orders().stream().anyMatch(Order::isSituational));
          };
    }
    return nanos * rules.handSize() * rules.rounds() / 1e9;
  }

  /** About how many games one core plays in this time, as a round number. */
  public static long gamesIn(double seconds, Match match, boolean situational) {
    return BigDecimal.valueOf(seconds / secondsPerGame(match, situational))
        .round(new MathContext(2))
        .longValue();
  }

  /** The same for a game in which these strategies take turns in seat 0, by the slowest. */
  public static long gamesIn(double seconds, Match match, List<Strategy> players) {
    return players.stream()
        .mapToLong(
            player ->
                Math.min(
                    gamesIn(seconds, match, true),
                    player instanceof Order
                        ? Long.MAX_VALUE
                        : gamesIn(
                            seconds * (match.rules().players() - 1), match.against(player), true)))
        .min()
        .orElseThrow();
  }

  private static double byOrder(Match match, boolean situational) {
    if (!match.suitsKernel()) {
      return REFEREE_PICK + (situational ? REFEREE_SITUATIONS : 0);
    }
    int picks = match.rules().usesChopsticks() ? 2 : 1;
    return picks * (KERNEL_PICK + (situational ? KERNEL_SITUATIONS : 0));
  }
}
