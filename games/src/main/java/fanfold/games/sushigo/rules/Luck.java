package fanfold.games.sushigo.rules;

import fanfold.core.Block;
import fanfold.core.Draws;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What one seat leaves to chance in a block of games. Each seat has a stream of its own, so the
 * deals are the same whoever sits at the table.
 *
 * <ul>
 *   <li>A {@code random} seat has lots for each turn: a position in its sorted hand.
 *   <li>A {@code random-order} seat has lots for each kind of card: where it goes among the kinds
 *       before it.
 * </ul>
 */
public record Luck(int seat, List<Lots> lots) {
  public static Luck of(Match match, int seat) {
    Rules rules = match.rules();
    IntStream bounds =
        switch (match.strategy(seat)) {
          case Strategy.Chance.RANDOM ->
              IntStream.range(0, rules.handSize()).map(turn -> rules.handSize() - turn);
          case Strategy.Chance.RANDOM_ORDER -> IntStream.rangeClosed(1, rules.cards().size());
          case Order _ -> IntStream.empty();
        };
    return new Luck(seat, bounds.mapToObj(Lots::new).toList());
  }

  public void draw(Block block) {
    Draws draws = block.draws("seat-" + seat);
    lots.forEach(each -> each.draw(draws));
  }
}
