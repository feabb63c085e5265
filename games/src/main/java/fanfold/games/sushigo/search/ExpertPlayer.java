package fanfold.games.sushigo.search;

import static java.util.Objects.requireNonNull;

import fanfold.games.sushigo.engine.Hand;
import fanfold.games.sushigo.engine.Move;
import fanfold.games.sushigo.engine.Position;
import fanfold.games.sushigo.learning.PolicyPlayer;
import fanfold.games.sushigo.rules.Match;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Searches on top of the {@code regular} policy. It guesses at the hands that it has not held,
 * plays the round out after each move, and takes the move with the best {@link Outlook}. The worse
 * moves drop out as the guesses go on. With two players, it solves the {@link Endgame} instead.
 */
public final class ExpertPlayer extends EndgamePlayer {
  private static final int HEATS = 3;
  private static final int GUESSES_A_HEAT = 16;

  /**
   * The points by which the {@link Outlook} takes the totals to be uncertain. A play-out is only
   * one way that the round may go, so a win by a point is not certain.
   */
  private static final double POINTS_OF_NOISE = 2;

  private final PolicyPlayer rivals;
  private final Playouts playouts;
  private final Outlook outlook;
  private final Position guess;

  public ExpertPlayer(Match match) {
    super(new Endgame(match.rules()), match.rules(), PolicyPlayer.regular(match));
    rivals = PolicyPlayer.regular(match);
    playouts = new Playouts(match.rules(), PolicyPlayer.regular(match), _ -> rivals);
    outlook = new Outlook(match.rules());
    guess = new Position(match.rules());
  }

  @Override
  public int pick(Position position, int seat, Hand hand) {
    if (position.hasHeld(1) && Endgame.suits(position)) {
      return super.pick(position, seat, hand);
    }
    endgame.forgetIfLarge();
    return follow(List.of(search(position, seat)), position, hand);
  }

  private Move search(Position position, int seat) {
    List<Move> moves = Move.legal(position, seat);
    Map<Move, Double> chances = new HashMap<>();
    for (int heat = 1; heat <= HEATS && moves.size() > 1; heat++) {
      for (int i = 0; i < GUESSES_A_HEAT; i++) {
        guess.copyFor(position, seat, position.random().nextLong());
        long seed = position.random().nextLong();
        rivals.drawWith(seed);
        for (Move move : moves) {
          Position end = playouts.finishRound(guess, seat, move, seed);
          chances.merge(move, outlook.chance(end, seat, POINTS_OF_NOISE), Double::sum);
        }
      }
      int kept = heat == HEATS ? 1 : Math.clamp(moves.size() / 2 + 1L, 2, 4);
      moves =
          moves.stream()
              .sorted(Comparator.comparingDouble(move -> -requireNonNull(chances.get(move))))
              .limit(kept)
              .toList();
    }
    return moves.getFirst();
  }
}
