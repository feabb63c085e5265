package fanfold.games.sushigo;

import fanfold.core.TrialCost;
import fanfold.games.sushigo.random.Shuffle;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Strategy;
import java.util.List;

/**
 * Roughly what a game costs, from the rules alone. Costs differ by a factor of a million, and a
 * budget must not depend on the clock. Budgets allow for a slow core, and forecasts expect a usual
 * one, without AVX-512.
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

  // How many times faster a typical core is than the costs above. The regular and expert players
  // get no speed-up.
  private static final double KERNEL_SPEED_UP = 2;
  private static final double REFEREE_SPEED_UP = 2;

  // Nanoseconds of a usual core for each card that the kernel deals. Orders share this.
  private static final double KERNEL_CARD = 1.05;
  private static final double KERNEL_CARD_ONE_BY_ONE = 6.5;

  private GameCost() {}

  /** The seconds that a usual core takes for a game, when these strategies play the same deals. */
  static double forecast(Match match, List<Strategy> players, boolean byKernel) {
    Rules rules = match.rules();
    double playing =
        players.stream()
            .mapToDouble(player -> seconds(match, player, byKernel))
            .average()
            .orElseThrow();
    if (!byKernel) {
      return match.usesWeights(players) ? playing : playing / REFEREE_SPEED_UP;
    }
    double cards = rules.players() * rules.handSize() * rules.rounds();
    double dealing = cards * (Shuffle.suits(rules) ? KERNEL_CARD : KERNEL_CARD_ONE_BY_ONE) / 1e9;
    return playing / KERNEL_SPEED_UP + dealing / players.size();
  }

  /** What a game of an order costs. */
  public static TrialCost of(Match match, boolean situational) {
    boolean byKernel = match.suitsKernel();
    return TrialCost.ofSeconds(
        seconds(match, byOrder(match.rules(), situational, byKernel), byKernel));
  }

  /** What a game costs with the slowest of these strategies in seat 0. */
  public static TrialCost of(Match match, List<Strategy> players) {
    return new TrialCost(
        players.stream()
            .filter(player -> !(player instanceof Order))
            .mapToDouble(
                player -> of(match.against(player), true).nanos() / (match.rules().players() - 1))
            .reduce(of(match, true).nanos(), Math::max));
  }

  private static double seconds(Match match, Strategy player, boolean byKernel) {
    return seconds(match, nanosPerPick(match.rules(), player, byKernel), byKernel);
  }

  private static double seconds(Match match, double ownPickNanos, boolean byKernel) {
    Rules rules = match.rules();
    double nanos = ownPickNanos;
    for (Strategy opponent : match.opponents()) {
      nanos += nanosPerPick(rules, opponent, byKernel);
    }
    return nanos * rules.handSize() * rules.rounds() / 1e9;
  }

  private static double nanosPerPick(Rules rules, Strategy strategy, boolean byKernel) {
    return switch (strategy) {
      case Strategy.Named.RANDOM -> byKernel ? KERNEL_PICK : REFEREE_PICK;
      case Strategy.Named.GREEDY -> GREEDY_PICK;
      case Strategy.Named.REGULAR -> REGULAR_PICK;
      case Strategy.Named.EXPERT -> 10 * LOOKAHEAD_PICK * rules.players() * rules.handSize();
      case Strategy.Named.LOOKAHEAD -> LOOKAHEAD_PICK * rules.players() * rules.handSize();
      default ->
          byOrder(rules, strategy.orders().stream().anyMatch(Order::isSituational), byKernel);
    };
  }

  private static double byOrder(Rules rules, boolean situational, boolean byKernel) {
    if (!byKernel) {
      return REFEREE_PICK + (situational ? REFEREE_SITUATIONS : 0);
    }
    int picks = rules.usesChopsticks() ? 2 : 1;
    return picks * (KERNEL_PICK + (situational ? KERNEL_SITUATIONS : 0));
  }
}
