package fanfold.games.sushigo.players;

import fanfold.games.sushigo.engine.Player;
import fanfold.games.sushigo.engine.Position;
import fanfold.games.sushigo.rules.Card;
import java.util.List;

/** Plays a mixture: for each game, one of several orders chosen at random. */
public final class MixedPlayer implements Player {
  private final List<OrderPlayer> orders;
  private final SeatRandom seatRandom;
  private OrderPlayer drawn;

  public MixedPlayer(List<OrderPlayer> orders, SeatRandom seatRandom) {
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
