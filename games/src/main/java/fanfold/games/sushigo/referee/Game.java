package fanfold.games.sushigo.referee;

import fanfold.games.sushigo.rules.Card;
import java.util.List;
import java.util.SequencedMap;

/** A finished game, seat by seat. The player has seat 0. */
public record Game(List<Seat> seats) {
  /** The hand that a seat held, and the card that it took. */
  public record Pick(List<Card> hand, Card card) {}

  /**
   * One seat's game.
   *
   * @param points by the name of the scoring rule
   * @param tieBreak how many it has of the card that settles equal totals
   */
  public record Seat(List<Pick> picks, SequencedMap<String, Integer> points, int tieBreak) {
    public int total() {
      return points.values().stream().mapToInt(Integer::intValue).sum();
    }

    boolean beats(Seat other) {
      return total() > other.total() || (total() == other.total() && tieBreak > other.tieBreak);
    }
  }

  /** How many seats share first place with the player, who is counted too; 0 for a loss. */
  public int winners() {
    Seat player = seats.getFirst();
    if (seats.stream().anyMatch(seat -> seat.beats(player))) {
      return 0;
    }
    return (int) seats.stream().filter(seat -> !player.beats(seat)).count();
  }
}
