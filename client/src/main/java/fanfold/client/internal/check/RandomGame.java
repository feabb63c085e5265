package fanfold.client.internal.check;

import static java.util.stream.Collectors.joining;

import fanfold.core.Draws;
import fanfold.core.internal.play.Variant;
import fanfold.core.play.State;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A game of random moves for the checks. Each move's draws depend only on the seed and its number.
 */
final class RandomGame<M> {
  private static final int MOVES_TO_SHOW = 24;

  /**
   * Matches the identity hash that {@code Object.toString} prints, which differs from game to game.
   */
  private static final Pattern IDENTITY = Pattern.compile("@\\p{XDigit}{1,8}\\b");

  /** All that a state shows to anyone. */
  record Snapshot(int actor, String moves, List<String> views, List<Double> scores) {}

  private record Step<M>(int seat, M move) {}

  private final State<M> state;
  private final long seed;
  private final int earlierMoves;
  private final List<Step<M>> steps = new ArrayList<>();

  RandomGame(Variant<M> variant, long seed) {
    this(variant.start(Draws.seeded(seed)), seed, 0);
  }

  /** Goes on from a state, with the draws of the game of this seed after so many moves. */
  RandomGame(State<M> state, long seed, int earlierMoves) {
    this.state = state;
    this.seed = seed;
    this.earlierMoves = earlierMoves;
  }

  State<M> state() {
    return state;
  }

  int length() {
    return earlierMoves + steps.size();
  }

  M lastMove() {
    return steps.getLast().move;
  }

  /** Makes a move, unless the game is over. */
  boolean advance() {
    List<M> moves = state.moves();
    if (moves.isEmpty()) {
      return false;
    } else if (state.actor() < 0 || state.actor() >= state.players()) {
      throw new IllegalStateException("actor() is " + state.actor() + ", which is no seat from 0");
    }
    Draws draws = Draws.seeded(seed + length() + 1);
    steps.add(new Step<>(state.actor(), moves.get(draws.below(moves.size()))));
    state.play(lastMove(), draws);
    return true;
  }

  /** Makes so many moves, or as many as are left. */
  void advance(int moves) {
    for (int made = 0; made < moves; made++) {
      advance();
    }
  }

  Snapshot snapshot() {
    List<M> moves = state.moves();
    return new Snapshot(
        moves.isEmpty() ? -1 : state.actor(),
        plain(moves),
        IntStream.range(0, state.players()).mapToObj(seat -> plain(state.view(seat))).toList(),
        IntStream.range(0, state.players()).mapToObj(state::score).toList());
  }

  /** The snapshots of now and of up to so many further moves. */
  List<Snapshot> playOn(int moves) {
    List<Snapshot> snapshots = new ArrayList<>(List.of(snapshot()));
    while (snapshots.size() <= moves && advance()) {
      snapshots.add(snapshot());
    }
    return snapshots;
  }

  /** Such as {@code after the moves 1:ROLL 1:HOLD 2:ROLL}, with seats counted from 1. */
  String where() {
    int skipped = Math.max(0, steps.size() - MOVES_TO_SHOW);
    return steps.isEmpty()
        ? "at the start"
        : (skipped == 0 ? "after the moves " : "after " + skipped + " moves and then ")
            + steps.stream()
                .skip(skipped)
                .map(step -> (step.seat + 1) + ":" + step.move)
                .collect(joining(" "));
  }

  static String plain(Object shown) {
    String text = String.valueOf(shown);
    return text.indexOf('@') < 0 ? text : IDENTITY.matcher(text).replaceAll("");
  }
}
