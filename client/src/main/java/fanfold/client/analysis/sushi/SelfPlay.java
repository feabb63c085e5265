package fanfold.client.analysis.sushi;

import fanfold.client.dispatch.Forecast;
import fanfold.client.dispatch.Rounds;
import fanfold.games.sushigo.learning.Weights;
import fanfold.games.sushigo.rules.Rules;

/** Trains the weights of {@code regular}, by having it play against itself. */
public final class SelfPlay {
  private static final int STEPS = 120;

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
    int[] zeros = new int[rules.faces().size() * Weights.ROW];
    return Weights.of(
        rules,
        new PolicyGradient(rounds, rules, seed).improve("self-play", zeros, steps, games / steps));
  }

  /**
   * Trains the nearest weights that ship on other rules, for a few seconds. The seed is fixed, so
   * the same rules always give the same player.
   */
  static Weights adapt(Rules rules, Rounds rounds) {
    long games = gamesOf(PICKS_TO_ADAPT, rules);
    rounds.expect(new Forecast((double) games, STEPS_TO_ADAPT));
    return Weights.of(
        rules,
        new PolicyGradient(rounds, rules, 0)
            .improve(
                "adapt",
                Weights.nearest(rules).flatFor(rules),
                STEPS_TO_ADAPT,
                games / STEPS_TO_ADAPT));
  }

  private static long gamesOf(long picks, Rules rules) {
    return Math.min(1_000_000, picks / ((long) rules.players() * rules.turns()));
  }
}
