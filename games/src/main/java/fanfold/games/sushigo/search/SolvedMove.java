package fanfold.games.sushigo.search;

import fanfold.games.sushigo.engine.Move;
import fanfold.games.sushigo.engine.Position;
import fanfold.games.sushigo.rules.Card;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A move of a solved {@link Endgame}.
 *
 * @param share how often the best strategy plays it
 * @param value the game's value if the best strategy plays this move, and otherwise what the move
 *     gets against the best reply. It is a chance of winning only in the last round.
 */
public record SolvedMove(Move move, double share, double value) {
  /**
   * Seat 0's moves, in the order of {@link Move#legal}, given both hands. There are none if the
   * position cannot be solved.
   */
  public static List<SolvedMove> all(Position position) {
    if (!Endgame.suits(position)) {
      return List.of();
    }
    Endgame endgame = Endgame.from(position);
    Endgame.Solution solution = endgame.solve(position, 0);
    MatrixGame game = solution.game();
    List<Move> legal = Move.legal(position, 0);
    Map<Move, SolvedMove> byCards = new HashMap<>();
    for (int i = 0; i < solution.rows().size(); i++) {
      double value = game.share(i) > 0 ? game.value() : game.worstCase(i);
      // A second card that is chosen after the reveal depends on the rival's pick. Show the reply
      // to the first card of the rival's sorted hand.
      Move shown =
          endgame.bestOf(solution.rows().get(i), position, position.hand(1).cards().getFirst());
      Move listed = asListed(shown, legal);
      byCards.merge(
          listed,
          new SolvedMove(
              new Move(listed.first(), listed.second(), shown.original()),
              game.share(i),
              Math.clamp(Math.rint(1e4 * value) / 1e4, 0, 1)),
          SolvedMove::merged);
    }
    return legal.stream().flatMap(move -> Stream.ofNullable(byCards.get(move))).toList();
  }

  /** Two ways to play the same cards count as the better one. */
  private SolvedMove merged(SolvedMove other) {
    boolean better = share == other.share ? value >= other.value : share > other.share;
    return new SolvedMove(
        better ? move : other.move, share + other.share, Math.max(value, other.value));
  }

  private static Move asListed(Move move, List<Move> legal) {
    Card second = move.second();
    Move cards = new Move(move.first(), second);
    return second == null || legal.contains(cards)
        ? cards
        : new Move(/* first= */ second, /* second= */ move.first());
  }
}
