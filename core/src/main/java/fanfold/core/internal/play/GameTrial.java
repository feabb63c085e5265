package fanfold.core.internal.play;

import fanfold.core.Draws;
import fanfold.core.Model;
import fanfold.core.Sheet;
import fanfold.core.play.Player;
import fanfold.core.play.State;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Plays one game, and records how it ended. */
public final class GameTrial<M> implements Model.Trial {
  public static final String DRAW = "draw";
  public static final String MOVES = "moves";

  private final Variant<M> variant;
  private final Player<M> players;
  private final GameLoop loop = new GameLoop();
  private final Standings standings;
  private final List<Sheet.Total> shares;
  private final Sheet.Chance drawn;
  private final Sheet.Total moves;
  private final List<Sheet.Total> scores;

  GameTrial(Variant<M> variant, Sheet sheet) {
    this.variant = variant;
    int seats = variant.players();
    players = Players.bySeat(variant.seat(variant.playerNames()));
    standings = new Standings(seats);
    shares = each(seats, seat -> sheet.share(shareOf(seat)));
    drawn = sheet.chance(DRAW);
    moves = sheet.number(MOVES);
    scores = each(seats, seat -> sheet.number("score" + (seat + 1)));
  }

  /** The measure of a seat's win share. */
  public static String shareOf(int seat) {
    return "seat" + (seat + 1);
  }

  @Override
  public void play(Draws draws) {
    play(draws.nextLong(), players);
  }

  Player<M> players() {
    return players;
  }

  /** The result lasts until the next game. */
  Standings play(long seed, Player<M> everyone) {
    State<M> state = loop.start(variant, seed);
    moves.add(loop.finish(state, everyone));
    if (state.players() != shares.size()) {
      throw new IllegalStateException("players() must depend only on the settings");
    }
    standings.read(state);
    drawn.record(standings.isTied());
    for (int seat = 0; seat < shares.size(); seat++) {
      shares.get(seat).add(standings.share(seat));
      scores.get(seat).add(standings.score(seat));
    }
    return standings;
  }

  static <T> List<T> each(int count, IntFunction<T> make) {
    return IntStream.range(0, count).mapToObj(make).toList();
  }
}
