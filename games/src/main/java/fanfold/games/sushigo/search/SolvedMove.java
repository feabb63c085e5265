package fanfold.games.sushigo.search;

import fanfold.games.sushigo.engine.Move;
import fanfold.games.sushigo.engine.Position;
import fanfold.games.sushigo.rules.Card;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A move of a solved endgame.
 *
 * @param share how often the best strategy plays it
 * @param chance the value of the game if the best strategy plays it, and otherwise the chance of
 *     winning against the best reply to it
 */
public record SolvedMove(Move move, double share, double chance) {
  /** For seat 0, in the order of {@link Move#legal}. */
  public static List<SolvedMove> all(Endgame endgame, Position position) {
    Endgame.Solution solution = endgame.solve(position, 0);
    MatrixGame game = solution.game();
    Map<Move, SolvedMove> best = new HashMap<>();
    for (int i = 0; i < solution.rows().size(); i++) {
      double chance =
          Math.clamp(
              Math.rint(1e4 * (game.share(i) > 0 ? game.value() : game.worstCase(i))) / 1e4, 0, 1);
      // A second card that is chosen after the reveal is shown as the one for the rival's first
      // kind.
      Move shown =
          endgame.bestOf(solution.rows().get(i), position, position.hand(1).cards().getFirst());
      Move move = asListed(new Move(shown.first(), shown.second()), position);
      best.merge(
          move,
          new SolvedMove(move, game.share(i), chance),
          (one, other) ->
              new SolvedMove(move, one.share + other.share, Math.max(one.chance, other.chance)));
    }
    return Move.legal(position, 0).stream()
        .flatMap(move -> Stream.ofNullable(best.get(move)))
        .toList();
  }

  private static Move asListed(Move move, Position position) {
    Card second = move.second();
    return second == null || Move.legal(position, 0).contains(move)
        ? move
        : new Move(/* first= */ second, /* second= */ move.first());
  }
}
