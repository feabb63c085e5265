package fanfold.core.internal.play;

import fanfold.core.Draws;
import fanfold.core.play.State;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells from a game's views which moves a seat cannot see. */
public final class Secrecy {
  /**
   * How many seeds must agree. Two moves may look alike by chance, as a roll of 1 and a pass do.
   */
  private static final int TRIES = 6;

  private static final int MOVES_TO_SAMPLE = 40;
  private static final int MOVES_TO_AN_ENDING = 200;

  private Secrecy() {}

  /**
   * Whether a seat's view would not tell which of two moves the actor made. It is false if the view
   * is blank.
   */
  public static <M> boolean lookAlike(State<M> state, M one, M other, int seat) {
    for (int seed = 0; seed < TRIES; seed++) {
      State<M> first = after(state, one, seed);
      State<M> second = after(state, other, seed);
      String view = first.view(seat);
      if (view.isBlank()
          || !view.equals(second.view(seat))
          || !movesOf(first, seat).equals(movesOf(second, seat))) {
        return false;
      }
    }
    return true;
  }

  /**
   * Whether the next seat to move often knows nothing of the last choice, in a few random games.
   * Without views, that is assumed of any game in which something is hidden.
   */
  static <M> boolean hasHiddenPicks(Variant<M> variant) {
    Draws draws = Draws.seeded(0);
    State<M> state = variant.start(draws);
    if (state.view(state.actor()).isBlank()) {
      return hasAnythingHidden(variant);
    }
    int handedOn = 0;
    int hidden = 0;
    for (int sampled = 0; sampled < MOVES_TO_SAMPLE; sampled++) {
      List<M> moves = state.moves();
      if (moves.isEmpty()) {
        state = variant.start(draws);
        continue;
      }
      M move = Players.random(state, moves, draws);
      List<M> others = moves.stream().filter(other -> !other.equals(move)).toList();
      State<M> now = state;
      State<M> next = after(now, move, 0);
      if (!others.isEmpty() && !next.moves().isEmpty() && next.actor() != now.actor()) {
        handedOn++;
        hidden +=
            Stream.generate(() -> Players.random(now, others, draws))
                    .limit(TRIES)
                    .allMatch(other -> lookAlike(now, move, other, next.actor()))
                ? 1
                : 0;
      }
      state.play(move, draws);
    }
    return 3 * hidden > handedOn;
  }

  /** Whether guesses at an early position end differently, given the same moves and dice. */
  private static <M> boolean hasAnythingHidden(Variant<M> variant) {
    GameLoop loop = new GameLoop();
    for (int length = 0; length < TRIES; length++) {
      State<M> state = loop.start(variant, length);
      loop.play(state, Players::random, length);
      Set<List<Double>> endings = new HashSet<>();
      for (int guess = 0; guess < TRIES && !state.moves().isEmpty(); guess++) {
        State<M> copy = state.copyFor(state.actor(), Draws.seeded(guess));
        new GameLoop().play(copy, Players::random, MOVES_TO_AN_ENDING);
        endings.add(IntStream.range(0, copy.players()).mapToObj(copy::score).toList());
      }
      if (endings.size() > 1) {
        return true;
      }
    }
    return false;
  }

  private static <M> State<M> after(State<M> state, M move, long seed) {
    Draws draws = Draws.seeded(seed);
    State<M> copy = state.copyFor(state.actor(), draws);
    copy.play(move, draws);
    return copy;
  }

  private static <M> List<M> movesOf(State<M> state, int seat) {
    List<M> moves = state.moves();
    return !moves.isEmpty() && state.actor() == seat ? moves : List.of();
  }
}
