package fanfold.games.sushigo.engine;

import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Dish;
import fanfold.games.sushigo.table.Table;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a seat does in a turn.
 *
 * @param second the card that it also takes with chopsticks, if it uses them
 * @param original what a special order copies, where that is settled
 */
public record Move(Card first, @Nullable Card second, @Nullable Card original) {
  public Move(Card first, @Nullable Card second) {
    this(first, second, null);
  }

  /** A seat's moves, single cards first. A pair comes once, unless its order matters. */
  public static List<Move> legal(Position position, int seat) {
    Hand hand = position.hand(seat);
    Table table = position.table(seat);
    List<Move> moves = new ArrayList<>();
    Card.listOf(hand.kinds()).forEach(card -> moves.add(new Move(card, null)));
    if (position.rules().usesChopsticks() && table.count(Card.CHOPSTICKS) > 0) {
      for (Card first : Card.listOf(hand.kinds())) {
        for (Card second : Card.listOf(hand.kindsBesides(first) & ~Card.CHOPSTICKS.bit())) {
          boolean competeForWasabi =
              table.hasEmptyWasabi() && first.dish() == Dish.NIGIRI && second.dish() == Dish.NIGIRI;
          if (competeForWasabi || first == Card.CHOPSTICKS || first.compareTo(second) >= 0) {
            moves.add(new Move(first, second));
          }
        }
      }
    }
    return moves;
  }

  /** Such as {@code wasabi + squid}. */
  @Override
  public String toString() {
    return second == null ? first.toString() : first + " + " + second;
  }
}
