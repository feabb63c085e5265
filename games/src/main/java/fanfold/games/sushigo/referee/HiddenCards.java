package fanfold.games.sushigo.referee;

import fanfold.core.BadInput;
import fanfold.core.Draws;
import fanfold.games.sushigo.random.DrawPile;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The cards that a player cannot see. Dealing them at random completes a visible position. */
final class HiddenCards {
  private final VisiblePosition visible;
  private final Position known;
  private final List<Card> cards;
  private final int dessertsInDeck;
  private final int laid;

  HiddenCards(VisiblePosition visible) {
    this.visible = visible;
    Rules rules = visible.rules();
    known = visible.known();
    laid = Integer.bitCount(known.table(0).slots());
    cards = rules.deck();
    visible.inSight().forEach(cards::remove);
    int desserts = dessertsIn(cards).size();
    // A reshuffled deck has only a few of the desserts, less those that are in the hand.
    dessertsInDeck =
        rules.reshuffles()
            ? Math.clamp(
                (long) rules.dessertsAdded().getFirst() - dessertsIn(visible.hand()).size(),
                0,
                desserts)
            : desserts;
    int needed = (rules.players() - 1) * (visible.hand().size() + laid);
    if (cards.size() - desserts + dessertsInDeck < needed) {
      throw new BadInput("too few cards are left for the rivals' hands and tables");
    }
  }

  /** Overwrites the position with a random one that agrees with what the player sees. */
  void guess(Position position, Draws draws) {
    position.copy(known, 0);
    position.drawPile().startGame(DrawPile.indexesOf(shuffled(draws)));
    visible.hand().forEach(position.hand(0)::add);
    for (int seat = 1; seat < position.players(); seat++) {
      position.deal(seat);
      for (int card = 0; seat >= visible.tables().size() && card < laid; card++) {
        Card drawn = position.drawPile().draw();
        if (!ActionResolver.isNeverLaid(drawn.index())) {
          position.table(seat).lay(drawn, drawn);
        }
      }
    }
  }

  private List<Card> shuffled(Draws draws) {
    List<Card> deck = new ArrayList<>(cards);
    for (int left = deck.size(); left > 1; left--) {
      Collections.swap(deck, draws.below(left), left - 1);
    }
    List<Card> added = dessertsIn(deck).subList(0, dessertsInDeck);
    deck.removeIf(Card::isDessert);
    added.forEach(card -> deck.add(draws.below(deck.size() + 1), card));
    return deck;
  }

  private static List<Card> dessertsIn(List<Card> cards) {
    return cards.stream().filter(Card::isDessert).toList();
  }
}
