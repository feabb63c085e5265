package fanfold.games.sushigo.random;

import fanfold.core.Block;
import fanfold.core.Draws;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Strategy;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The random numbers that one seat needs in a block of games. Each seat has its own stream, so the
 * deals do not depend on the seats' strategies.
 *
 * <ul>
 *   <li>A {@code random} seat has a draw for each turn: a position in its sorted hand.
 *   <li>A mixture's first draw selects the order that it plays.
 *   <li>An order with ties has a draw for each kind of card. The draws make the shuffle that breaks
 *       ties: each says where to insert its kind among the earlier kinds.
 * </ul>
 */
public record SeatDraws(int seat, List<BitSlicedDraws> draws) {
  /**
   * The draws of every seat, starting with the player's.
   *
   * @param ties whether any of the player's orders has ties
   */
  public static List<SeatDraws> ofAllSeats(Match match, boolean ties) {
    Rules rules = match.rules();
    List<SeatDraws> all = new ArrayList<>();
    all.add(of(0, tieBounds(rules, ties)));
    match.opponentSeats().forEach(seat -> all.add(of(seat, bounds(rules, match.strategy(seat)))));
    return all;
  }

  public void draw(Block block) {
    if (!draws.isEmpty()) {
      Draws stream = block.draws("seat-" + seat);
      draws.forEach(each -> each.draw(stream));
    }
  }

  private static SeatDraws of(int seat, IntStream bounds) {
    return new SeatDraws(seat, bounds.mapToObj(BitSlicedDraws::new).toList());
  }

  private static IntStream bounds(Rules rules, Strategy strategy) {
    if (strategy == Strategy.Named.RANDOM) {
      int size = rules.handSize();
      return IntStream.range(0, rules.rounds() * size).map(pick -> size - pick % size);
    }
    List<Order> orders = strategy.orders();
    return IntStream.concat(
        strategy instanceof Strategy.Mixture ? IntStream.of(orders.size()) : IntStream.empty(),
        tieBounds(rules, Order.anyHasTies(orders)));
  }

  private static IntStream tieBounds(Rules rules, boolean ties) {
    return IntStream.rangeClosed(1, ties ? rules.cards().size() : 0);
  }
}
