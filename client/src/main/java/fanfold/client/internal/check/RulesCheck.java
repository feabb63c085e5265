package fanfold.client.internal.check;

import fanfold.client.internal.check.Finding.Verdict;
import fanfold.client.internal.check.RandomGame.Snapshot;
import fanfold.core.BadInput;
import fanfold.core.Draws;
import fanfold.core.SimulationFailure;
import fanfold.core.internal.play.GameLoop;
import fanfold.core.internal.play.Players;
import fanfold.core.internal.play.Standings;
import fanfold.core.internal.play.Variant;
import fanfold.core.play.State;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Plays random games, and finds the first rule of {@link State} that they break. */
final class RulesCheck<M> {
  static final Duration USUAL_TIME = Duration.ofSeconds(1);

  /**
   * The player for the determinism check. A small tree search is quick, and exercises the game's
   * copying.
   */
  static final String PLAYER = Players.search(4);

  private static final int LEAST_GAMES = 3;
  private static final int MOST_GAMES = 200;

  /** Only the beginning of a longer game is copied. */
  private static final int MOST_MOVES = 1_000;

  /** Each copy plays on for this many moves. Every position is copied this far into a game. */
  private static final int HORIZON = 12;

  private static final int COPIES_TO_SHOW_NO_REDRAW = 50;
  private static final int LONGEST_VIEW = 200;

  /** Ends the check at a broken rule. */
  private static final class Broken extends RuntimeException {
    private final Finding check;

    Broken(Finding check) {
      this.check = check;
    }
  }

  private final Variant<M> variant;
  private final Draws draws;
  private boolean copiesVary;
  private @Nullable Finding unfaithful;
  private @Nullable RandomGame<M> current;
  private String ofCopy = "";

  RulesCheck(Variant<M> variant, long seed) {
    this.variant = variant;
    draws = Draws.seeded(seed);
  }

  /** The first failure alone, or else a line for each rule. It takes about the time given. */
  List<Finding> run(Duration time) {
    long start = System.nanoTime();
    try {
      int games = 0;
      while (games < LEAST_GAMES
          || (games < MOST_GAMES && System.nanoTime() - start < time.toNanos() / 2)) {
        check(draws.nextLong());
        games++;
      }
      if (unfaithful != null && !copiesVary) {
        return List.of(unfaithful);
      }
      current = null;
      return List.of(
          new Finding("ends", Verdict.OK, "each of " + games + " random games ended"),
          new Finding("copies", Verdict.OK, "a copy shares nothing with its original"),
          new Finding("views", Verdict.OK, "a copy keeps what its seat sees"),
          new SecretsCheck<>(variant, copiesVary, draws).run(time.dividedBy(2)));
    } catch (Broken broken) {
      return List.of(broken.check);
    } catch (BadInput e) {
      throw e;
    } catch (RuntimeException | AssertionError | StackOverflowError | LinkageError e) {
      return List.of(
          failure("runs", "%sit threw %s%s".formatted(ofCopy, e, SimulationFailure.lineOf(e))));
    }
  }

  private void check(long seed) {
    RandomGame<M> whole = start(seed);
    while (whole.advance()) {
      if (whole.length() == GameLoop.MOST_MOVES) {
        throw broken("ends", "the game has not ended. Have moves() return none once it is over");
      }
    }
    Standings.of(whole.state());
    List<Snapshot> expected = start(seed).playOn(MOST_MOVES);
    for (RandomGame<M> again = start(seed); isAt(again, expected); again.advance()) {
      if (again.length() == expected.size() - 1) {
        checkCopies(seed, expected);
        return;
      }
    }
    throw broken(
        "draws",
        "the same draws gave another game. Take all randomness from the draws given, and change no static field");
  }

  /**
   * Copies the game at many positions while playing it to the end, because a copy that corrupts
   * hidden state of its original shows only in later moves.
   */
  private void checkCopies(long seed, List<Snapshot> expected) {
    RandomGame<M> game = start(seed);
    do {
      int now = game.length();
      if (now < HORIZON || now + HORIZON >= expected.size() || draws.below(HORIZON) == 0) {
        for (int seat = 0; seat < game.state().players(); seat++) {
          checkCopy(game, seed, seat, expected);
        }
      }
      requireUnchanged(game, expected);
    } while (game.length() < expected.size() - 1 && game.advance());
  }

  private void checkCopy(RandomGame<M> game, long seed, int seat, List<Snapshot> expected) {
    int now = game.length();
    List<Snapshot> real = expected.subList(now, Math.min(expected.size(), now + HORIZON + 1));
    requireUnchanged(game, expected);
    ofCopy = "in copyFor(" + seat + ") or the game that it returned, ";
    State<M> copy = game.state().copyFor(seat, draws);
    requireUnchanged(game, expected);
    requireSameSight(game.state(), copy, seat);
    List<Snapshot> future = new RandomGame<>(copy, seed, now).playOn(real.size() - 1);
    requireUnchanged(game, expected);
    // Each copy is made from a fresh replay. Two copies of one original could differ just because
    // they share state with it.
    if (now < HORIZON && !futureOfCopy(seed, now, seat).equals(futureOfCopy(seed, now, seat))) {
      throw broken(
          "draws",
          "the same draws gave another copy. Have copyFor take all randomness from the draws given, as in Collections.shuffle(deck, draws)");
    }
    if (!copiesVary && !future.equals(real)) {
      copiesVary =
          Stream.generate(() -> new RandomGame<>(game.state().copyFor(seat, draws), seed, now))
              .limit(COPIES_TO_SHOW_NO_REDRAW)
              .anyMatch(other -> !other.playOn(real.size() - 1).equals(future));
      unfaithful =
          Optional.ofNullable(unfaithful)
              .orElse(
                  failure(
                      "copies",
                      "a copy plays on otherwise than its original, though it redraws nothing. Have copyFor copy every field"));
    }
    ofCopy = "";
  }

  /** Plays a game again for so many moves, and then a copy of it on. */
  private List<Snapshot> futureOfCopy(long seed, int moves, int seat) {
    RandomGame<M> game = new RandomGame<>(variant, seed);
    game.advance(moves);
    return new RandomGame<>(game.state().copyFor(seat, Draws.seeded(seed)), seed, moves)
        .playOn(HORIZON);
  }

  private void requireUnchanged(RandomGame<M> game, List<Snapshot> expected) {
    if (!isAt(game, expected)) {
      throw broken(
          "copies",
          "a copy shares state with its original: making and playing copies changed the game. Have copyFor copy every array and list that changes, and keep no draws");
    }
  }

  private void requireSameSight(State<M> real, State<M> copy, int seat) {
    String changes = "copyFor(" + seat + ") changes what that seat sees: ";
    List<M> moves = real.moves();
    if (!RandomGame.plain(real.view(seat)).equals(RandomGame.plain(copy.view(seat)))) {
      throw broken(
          "views",
          changes
              + "its view %s became %s. Redraw only what it cannot see"
                  .formatted(quote(real.view(seat)), quote(copy.view(seat))));
    } else if (moves.isEmpty() || real.actor() != seat) {
      return;
    }
    List<M> copied = copy.moves();
    if (!copied.isEmpty() && copy.actor() != seat) {
      throw broken("views", changes + "it is no longer the actor");
    } else if (!copied.containsAll(moves) || !moves.containsAll(copied)) {
      throw broken(
          "views",
          RandomGame.plain(moves).equals(RandomGame.plain(copied))
              ? "a copy's moves do not equal those of its original. Make a move an enum, or a record without arrays"
              : changes + "its moves %s became %s".formatted(quote(moves), quote(copied)));
    }
  }

  private RandomGame<M> start(long seed) {
    current = null;
    current = new RandomGame<>(variant, seed);
    return current;
  }

  private boolean isAt(RandomGame<M> game, List<Snapshot> expected) {
    return game.snapshot().equals(expected.get(game.length()));
  }

  private Broken broken(String rule, String finding) {
    return new Broken(failure(rule, finding));
  }

  private Finding failure(String rule, String finding) {
    return new Finding(
        rule, Verdict.FAIL, (current == null ? "" : current.where() + ": ") + finding);
  }

  static String quote(Object shown) {
    return "'"
        + StringUtils.abbreviate(StringUtils.normalizeSpace(shown.toString()), LONGEST_VIEW)
        + "'";
  }
}
