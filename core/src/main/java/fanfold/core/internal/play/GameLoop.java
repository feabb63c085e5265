package fanfold.core.internal.play;

import fanfold.core.play.Player;
import fanfold.core.play.State;
import java.util.List;

/**
 * Plays games, one at a time. Chance and the players have separate streams, so games with one seed
 * have the same deal and dice whoever plays them.
 */
public final class GameLoop {
  /** A game that has not ended after this many moves is taken never to end. */
  public static final int MOST_MOVES = 100_000;

  private final TurnDraws chance = new TurnDraws();
  private final TurnDraws choices = new TurnDraws();

  public <M> State<M> start(Variant<M> variant, long seed) {
    choices.start(~seed);
    return variant.start(chance.start(seed));
  }

  /**
   * Plays to the end, and returns the number of moves.
   *
   * @param everyone chooses for all seats
   * @throws IllegalStateException if the game does not end
   */
  public <M> int finish(State<M> state, Player<M> everyone) {
    int played = play(state, everyone, MOST_MOVES);
    if (played == MOST_MOVES) {
      throw new IllegalStateException(
          "the game has not ended after 100,000 moves. These players may never end it, so give it a limit of turns");
    }
    return played;
  }

  /** Plays to the end or to a limit, and returns the number of moves. */
  public <M> int play(State<M> state, Player<M> everyone, int mostMoves) {
    for (int played = 0; played < mostMoves; played++) {
      List<M> moves = state.moves();
      if (moves.isEmpty()) {
        return played;
      }
      int actor = state.actor();
      M move = everyone.choose(state, moves, choices.forMoveOf(actor));
      state.play(move, chance.forMoveOf(actor));
    }
    return mostMoves;
  }
}
