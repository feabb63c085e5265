package fanfold.client.analysis.sushi;

import fanfold.client.dispatch.Forecast;
import fanfold.client.dispatch.Rounds;
import fanfold.games.sushigo.learning.Weights;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Strategy;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Trains the weights of {@code regular}, by having it play against itself. */
public final class SelfPlay {
  private static final int STEPS = 120;
  private static final double FIRST_STEP = 0.4;
  private static final int STEPS_TO_ADAPT = 40;
  private static final long PICKS_BY_DEFAULT = 48_000_000;
  private static final long PICKS_TO_ADAPT = 10_000_000;

  private SelfPlay() {}

  /** 800,000 games of the original for two players, and as many picks for any other table. */
  public static long usualGames(Rules rules) {
    return gamesOf(PICKS_BY_DEFAULT, rules);
  }

  /** Learns from nothing, in at most so many games. */
  public static Weights train(Rules rules, Rounds rounds, long seed, long games) {
    int steps = (int) Math.min(STEPS, games);
    rounds.expect(new Forecast((double) games, steps));
    int[] zeros = new int[Weights.cardsOf(rules).size() * Weights.ROW];
    return Weights.of(
        rules,
        learner(rules, rounds, seed)
            .improve("self-play", List.of(), zeros, steps, games / steps, FIRST_STEP));
  }

  /**
   * The text of a match's weights: none where weights ship. For other rules, the nearest that ship
   * are trained on for a few seconds. The seed is fixed, so the same rules always give the same
   * player.
   */
  public static String weightsFor(Rules rules, Rounds rounds, Consumer<String> stages) {
    if (Weights.shipFor(rules)) {
      return "";
    }
    stages.accept(
        "Training regular on these rules by self-play. `sushi train` does that once, and for longer.");
    long games = gamesOf(PICKS_TO_ADAPT, rules);
    rounds.expect(new Forecast((double) games, STEPS_TO_ADAPT));
    return Weights.of(
            rules,
            learner(rules, rounds, 0)
                .improve(
                    "adapt",
                    List.of(),
                    Weights.nearest(rules).flatFor(rules),
                    STEPS_TO_ADAPT,
                    games / STEPS_TO_ADAPT,
                    FIRST_STEP))
        .toString();
  }

  /** Whether any of these strategies plays by the weights. */
  public static boolean isNeededBy(Stream<? extends Strategy> strategies) {
    return strategies.anyMatch(
        each -> each == Strategy.Named.REGULAR || each == Strategy.Named.EXPERT);
  }

  private static long gamesOf(long picks, Rules rules) {
    return Math.min(
        1_000_000, picks / ((long) rules.players() * rules.handSize() * rules.rounds()));
  }

  private static PolicyGradient learner(Rules rules, Rounds rounds, long seed) {
    return new PolicyGradient(rounds, new Match(rules, List.of(Strategy.Named.RANDOM)), seed);
  }
}
