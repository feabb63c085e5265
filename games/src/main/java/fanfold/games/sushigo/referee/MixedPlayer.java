package fanfold.games.sushigo.referee;

import fanfold.games.sushigo.rules.Card;
import java.util.List;

/** Plays each game by one of some orders, drawn by lot. */
final class MixedPlayer implements Player {
  private final List<OrderPlayer> orders;
  private final SeatRandom seatRandom;
  private OrderPlayer drawn;

  MixedPlayer(List<OrderPlayer> orders, SeatRandom seatRandom) {
    this.orders = orders;
    this.seatRandom = seatRandom;
    drawn = orders.getFirst();
  }

  @Override
  public void startGame() {
    drawn = orders.get(seatRandom.below(orders.size()));
    drawn.startGame();
  }

  @Override
  public Card choose(Position position, int seat, long kinds) {
    return drawn.choose(position, seat, kinds);
  }
}
