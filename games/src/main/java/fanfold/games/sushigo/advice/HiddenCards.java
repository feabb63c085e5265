package fanfold.games.sushigo.advice;

import fanfold.games.sushigo.engine.ActionResolver;
import fanfold.games.sushigo.engine.Hand;
import fanfold.games.sushigo.engine.Player;
import fanfold.games.sushigo.engine.Position;
import fanfold.games.sushigo.random.DrawPile;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Rules;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Completes a visible position by dealing the cards that the player cannot see at random. */
final class HiddenCards {
  /** A seat whose table is not known has laid the best of so many random cards on each turn. */
  private static final int CHOICES = 4;

  private final VisiblePosition visible;
  private final Rules rules;
  private final Player player;
  private final List<List<Card>> keptBySeat;
  private final List<List<Card>> laidBySeat;
  private final List<Card> kept;
  private final List<Card> inPlay;

  HiddenCards(VisiblePosition visible, Player player) {
    this.visible = visible;
    this.player = player;
    rules = visible.rules();
    keptBySeat = IntStream.range(0, rules.players()).mapToObj(visible::keptBy).toList();
    laidBySeat = IntStream.range(0, rules.players()).mapToObj(visible::laidBy).toList();
    kept = keptBySeat.stream().flatMap(List::stream).toList();
    inPlay =
        Stream.concat(laidBySeat.stream(), visible.hands().stream().flatMap(Optional::stream))
            .flatMap(List::stream)
            .toList();
  }

  /** Sets up a position, whatever it held. */
  void guess(Position position, long seed) {
    position.startGame(seed);
    DrawPile pile = position.drawPile();
    pile.startGame(new byte[0]);
    position.startRound(visible.round() - 1, visible.turn());
    pile.startInRound(position.random().nextLong(), visible.round() - 1, kept, inPlay);
    for (int seat = 0; seat < rules.players(); seat++) {
      position.table(seat).addScore(visible.scores().get(seat));
      keptBySeat.get(seat).forEach(position.table(seat)::keep);
      for (Card card : laidBySeat.get(seat)) {
        position.table(seat).lay(card.index());
      }
      guessEarlierRounds(position, seat);
    }
    for (int seat = 0; seat < rules.players(); seat++) {
      if (visible.tables().get(seat).isEmpty()) {
        guessTable(position, seat);
      }
    }
    for (int seat = 0; seat < rules.players(); seat++) {
      Optional<List<Card>> hand = visible.hands().get(seat);
      if (hand.isPresent()) {
        hand.get().forEach(position.hand(seat)::add);
      } else {
        position.deal(seat);
      }
    }
  }

  /**
   * A seat whose table is known has no other desserts. Without a reshuffle, its other cards are
   * gone.
   */
  private void guessEarlierRounds(Position position, int seat) {
    DrawPile pile = position.drawPile();
    boolean known = visible.tables().get(seat).isPresent();
    int picks = (visible.round() - 1) * rules.handSize() - keptBySeat.get(seat).size();
    for (int tries = 0; picks > 0 && !(known && rules.reshuffles()) && pile.size() > 0; tries++) {
      Card card = pile.draw();
      if (card.isDessert() && known && tries < 4 * rules.handSize() * rules.rounds()) {
        pile.putBack(card);
        continue;
      } else if (card.isDessert() && !known) {
        position.table(seat).keep(card);
        pile.retire(card.index(), 1);
      } else if (rules.reshuffles()) {
        pile.putBack(card);
      }
      picks--;
    }
  }

  private void guessTable(Position position, int seat) {
    Hand drawn = position.hand(seat);
    for (int turn = 0; turn < visible.turn(); turn++) {
      drawn.deal(position.drawPile(), Math.min(CHOICES, position.drawPile().size()));
      int card = drawn.remove(player.pick(position, seat, drawn));
      if (!ActionResolver.isNeverLaid(card)) {
        position.table(seat).lay(card);
      }
      drawn.returnTo(position.drawPile());
    }
  }
}
