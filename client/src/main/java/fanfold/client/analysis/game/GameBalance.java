package fanfold.client.analysis.game;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.annotation.JsonValue;
import fanfold.client.stats.Estimate;
import fanfold.core.Parameter;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The balance of a game under one set of rules, with the names that the JSON gives it. Shares lie
 * from 0 to 1. Each interval is for its own figure, and each verdict allows for how many it
 * compares.
 *
 * @param variant the values that set these rules apart from the others
 * @param length in moves
 * @param margin the winner's lead over the second
 * @param leaderWins the win share of the seat that leads after half of the moves, if one ever does
 * @param ladder the other players, from the weakest
 * @param trend how the seats' shares change from the ladder's last rung to the main player
 * @param moves from the most worth
 * @param kindsLeftOut how many rarer kinds of move were not measured
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record GameBalance(
    Map<String, String> variant,
    String player,
    long games,
    List<Seat> seats,
    Estimate draws,
    Spread length,
    Spread margin,
    @Nullable Estimate leaderWins,
    List<Rung> ladder,
    Trend trend,
    List<Move> moves,
    int kindsLeftOut) {

  /** The same under another name for its rules. */
  public GameBalance called(Map<String, String> other) {
    return new GameBalance(
        other,
        player,
        games,
        seats,
        draws,
        length,
        margin,
        leaderWins,
        ladder,
        trend,
        moves,
        kindsLeftOut);
  }

  /** The win share of a seat among equals. */
  public double par() {
    return 1.0 / seats.size();
  }

  /**
   * One seat's win share.
   *
   * @param seat counted from 1
   * @param edge 1 if it surely wins more than par, -1 if surely less, and otherwise 0
   * @param difference from the first variant, on the same deals
   */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  public record Seat(
      int seat, @JsonUnwrapped Estimate share, int edge, @Nullable Estimate difference) {}

  /** A number's mean, and the values between which eight games in ten lie. */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  public record Spread(
      @JsonUnwrapped Estimate mean, Estimate p10, Estimate p90, @Nullable Estimate difference) {}

  /**
   * A player that is compared with the main one.
   *
   * @param winShare its share when it takes each seat in turn, with the main player in all others
   * @param seats each seat's win share when this player has all seats
   * @param changes each seat's share under the main player minus its share under this one, on the
   *     same deals
   */
  public record Rung(
      String player,
      Estimate winShare,
      long challenges,
      List<Estimate> seats,
      List<Estimate> changes,
      long games) {}

  /**
   * One kind of move.
   *
   * @param taken how often it is chosen where it is on offer beside another kind
   * @param worth the win share that one seat loses by avoiding it wherever it can
   * @param games how many deals measured the worth
   */
  public record Move(String move, Estimate taken, Estimate worth, long games, Standing verdict) {}

  /** The verdict on a kind of move. */
  public enum Standing {
    /** It is nearly always taken, and worth clearly more than most others. */
    DOMINANT,
    ORDINARY,
    /** It is seldom taken and avoiding it costs next to nothing, or avoiding it gains. */
    NEVER_WORTH_TAKING;

    @JsonValue
    @Override
    public String toString() {
      return Parameter.wordFor(this);
    }
  }

  /** Whether the seats' shares still change with skill. */
  public enum Trend {
    SETTLED,
    MOVING,
    /** No change shows, but the games are too few to rule one out. */
    UNKNOWN;

    @JsonValue
    @Override
    public String toString() {
      return Parameter.wordFor(this);
    }
  }
}
