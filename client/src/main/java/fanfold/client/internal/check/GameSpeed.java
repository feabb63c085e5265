package fanfold.client.internal.check;

import fanfold.client.internal.code.WorkMeter;
import fanfold.core.Draws;
import fanfold.core.internal.play.GameLoop;
import fanfold.core.internal.play.Players;
import fanfold.core.internal.play.Variant;
import fanfold.core.play.Game;
import fanfold.core.play.Player;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/**
 * Roughly how long a game takes between any players, from a {@linkplain WorkMeter count of the
 * work} in a few games. It is the same on every run. This class is thread-safe.
 */
public final class GameSpeed {
  /** The searches that may play by default, by their simulations a move. */
  private static final List<Integer> BUDGETS = List.of(1_000, 300, 100, 30, 10);

  /**
   * The most time that the default player may take for a game. Two cores then play a few thousand
   * games a minute.
   */
  private static final double SECONDS_A_GAME = 0.02;

  /** A search takes time in proportion to its simulations, so only this one is played. */
  private static final int SAMPLED_BUDGET = 16;

  private static final int MOST_SAMPLES = 12;
  private static final double SECONDS_TO_SAMPLE = 0.01;

  /**
   * Fanfold's own overhead for each move, real or simulated, and for each simulation of a search.
   */
  private static final double SECONDS_A_MOVE = 5e-9;

  private static final double SECONDS_A_SIMULATION = 150e-9;

  /** For a game whose code cannot be counted. */
  private static final double SECONDS_AN_UNCOUNTED_MOVE = 50e-9;

  private final Variant<?> variant;
  private final double secondsAMove;
  private final IntSummaryStatistics movesOnOffer = new IntSummaryStatistics();
  private final Map<String, Double> sampled = new HashMap<>();

  GameSpeed(Variant<?> original) {
    variant =
        WorkMeter.countedInstanceOf(original.game().getClass())
            .<Variant<?>>map(game -> new Variant<>((Game<?>) game, original.settings()))
            .orElse(original);
    secondsAMove = variant.equals(original) ? SECONDS_AN_UNCOUNTED_MOVE : SECONDS_A_MOVE;
  }

  /**
   * The strongest search that plays this game quickly enough for a report. It is never so small
   * that it cannot try each of the usual number of moves.
   */
  public synchronized int usualSimulations() {
    int quickEnough =
        BUDGETS.stream()
            .filter(simulations -> secondsPerGame(Players.search(simulations)) <= SECONDS_A_GAME)
            .findFirst()
            .orElse(BUDGETS.getLast());
    return BUDGETS.reversed().stream()
        .filter(simulations -> simulations >= Math.max(quickEnough, movesOnOffer.getAverage()))
        .findFirst()
        .orElse(BUDGETS.getFirst());
  }

  /** The time of one core, given one player's name for all seats or one for each. */
  public synchronized double secondsPerGame(String players) {
    return variant.seatsOf(players).stream().mapToDouble(this::amongItself).average().orElseThrow();
  }

  private double amongItself(String player) {
    OptionalInt simulations = Players.simulationsOf(player);
    String name = simulations.isPresent() ? Players.search(SAMPLED_BUDGET) : player;
    if (!sampled.containsKey(name)) {
      variant.guarded("in a game of " + name, () -> sampled.put(name, sample(variant, name)));
    }
    return sampled.getOrDefault(name, 0.0) * simulations.orElse(SAMPLED_BUDGET) / SAMPLED_BUDGET;
  }

  private <M> double sample(Variant<M> counted, String player) {
    Player<M> seats = Players.bySeat(counted.seat(player));
    int simulations = Players.simulationsOf(player).orElse(0);
    Player<M> players =
        (state, moves, draws) -> {
          if (simulations > 0) {
            movesOnOffer.accept(moves.size());
          }
          return seats.choose(state, moves, draws);
        };
    GameLoop loop = new GameLoop();
    // The first moves pay for whatever the game sets up once.
    loop.play(loop.start(counted, 0), players, 2);
    double seconds = 0;
    int games = 0;
    while (games < MOST_SAMPLES && seconds < SECONDS_TO_SAMPLE) {
      double before = WorkMeter.seconds();
      int moves = loop.play(loop.start(counted, Draws.seeded(++games).nextLong()), players, 2_000);
      // A simulation plays half of the game, on average.
      double simulated = simulations * (SECONDS_A_SIMULATION + secondsAMove * moves / 2);
      seconds += WorkMeter.seconds() - before + (moves + 1) * (secondsAMove + simulated);
    }
    return seconds / games;
  }
}
