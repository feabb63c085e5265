package fanfold.client.analysis.game;

import fanfold.core.Draws;
import fanfold.core.internal.play.GameLoop;
import fanfold.core.internal.play.Players;
import fanfold.core.internal.play.Variant;
import fanfold.core.play.Player;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Finds a game's kinds of move in games of random and greedy moves, which are the same on every
 * run.
 */
final class MoveSurvey {
  /** Each kind costs games of its own, and makes every verdict more cautious. */
  static final int MOST_KINDS = 30;

  private static final int GAMES = 300;
  private static final int MOST_OFFERS = 100_000;

  private final Map<String, Integer> timesOffered = new TreeMap<>();
  private final Map<String, Integer> seatsThatTook = new TreeMap<>();
  private int seats;
  private int offers;

  private MoveSurvey() {}

  static MoveSurvey of(List<? extends Variant<?>> variants) {
    MoveSurvey survey = new MoveSurvey();
    Draws seeds = Draws.seeded(0);
    for (int game = 0;
        game < variants.size() || (game < GAMES && survey.offers < MOST_OFFERS);
        game++) {
      Variant<?> variant = variants.get(game % variants.size());
      variant.guarded("in a random game", () -> survey.play(variant, seeds.nextLong()));
    }
    return survey;
  }

  /**
   * The kinds to measure, sorted by how many seats took them and then by how often they were on
   * offer.
   */
  List<String> kinds() {
    return timesOffered.entrySet().stream()
        .sorted(
            Comparator.<Map.Entry<String, Integer>>comparingInt(
                    kind -> -seatsThatTook.getOrDefault(kind.getKey(), 0))
                .thenComparingInt(kind -> -kind.getValue()))
        .limit(MOST_KINDS)
        .map(Map.Entry::getKey)
        .toList();
  }

  /** How many more kinds there are. */
  int leftOut() {
    return Math.max(0, timesOffered.size() - MOST_KINDS);
  }

  /** How many of the {@link #kinds} a seat chooses in a game, on average. */
  double kindsASeatTakes() {
    return kinds().stream().mapToDouble(kind -> seatsThatTook.getOrDefault(kind, 0)).sum() / seats;
  }

  private <M> void play(Variant<M> variant, long seed) {
    Set<Map.Entry<Integer, String>> taken = new HashSet<>();
    GameLoop loop = new GameLoop();
    Player<M> greedy = variant.player(Players.GREEDY);
    seats += variant.players();
    loop.finish(
        loop.start(variant, seed),
        (state, moves, draws) -> {
          // Greedy moves find a strong kind among many, and random ones keep the game going.
          M move =
              draws.below(4) == 0
                  ? greedy.choose(state, moves, draws)
                  : Players.random(state, moves, draws);
          Set<String> kinds =
              moves.stream().map(variant.game()::kindOf).collect(Collectors.toSet());
          offers += moves.size();
          if (kinds.size() > 1) {
            kinds.remove("");
            kinds.forEach(kind -> timesOffered.merge(kind, 1, Integer::sum));
            String kind = variant.game().kindOf(move);
            if (taken.add(Map.entry(state.actor(), kind))) {
              seatsThatTook.merge(kind, 1, Integer::sum);
            }
          }
          return move;
        });
  }
}
