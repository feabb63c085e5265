package fanfold.games.sushigo.advice;

import fanfold.games.sushigo.engine.GameListener;
import fanfold.games.sushigo.engine.Hand;
import fanfold.games.sushigo.engine.Player;
import fanfold.games.sushigo.engine.Position;
import fanfold.games.sushigo.engine.TurnRunner;
import fanfold.games.sushigo.random.DrawPile;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Dish;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.table.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Makes up the {@link Omissions} of a position, with cards from its draw pile. */
final class OmissionFiller {
  /** How many rounds are tried for one in which the stated seats claim uramaki prizes. */
  private static final int TRIES = 8;

  private final Omissions omissions;
  private final Position sample;
  private final TurnRunner turns;

  OmissionFiller(Omissions omissions, Rules rules, Player player) {
    this.omissions = omissions;
    sample = new Position(rules);
    turns = new TurnRunner(sample, GameListener.NONE);
    IntStream.range(0, rules.players()).forEach(seat -> turns.seat(seat, player));
  }

  /**
   * A table that is left out is taken from a sample round that has come as far. So is that seat's
   * hand, which holds worse cards than a fresh one once it has been passed round.
   */
  void fillIn(Position position) {
    position.drawPile().shuffle();
    if (omissions.earlierRounds() && position.round() > 0) {
      playEarlierRounds(position);
    }
    if (omissions.tables().isEmpty()) {
      return;
    }
    int tries = 0;
    do {
      playSample(position);
    } while (!omissions.prizes() && !hasTheClaimsOf(position) && ++tries < TRIES);
    // The seat that was first to claim a prize gets the best that is left.
    omissions.tables().stream()
        .sorted(Comparator.comparingInt(seat -> -sample.table(seat).uramakiPoints()))
        .forEach(seat -> adopt(sample.table(seat), position.table(seat), position));
    for (int seat : omissions.tables()) {
      if (position.hasHeld(seat) && position.hand(seat).size() == 0) {
        adopt(sample.hand(seat), position.hand(seat), position.drawPile());
      }
    }
  }

  /**
   * Makes up the earlier rounds: each seat draws as many cards as it has picked. A seat whose table
   * is known gets no further desserts. Without a reshuffle, the other drawn cards are out of the
   * game.
   */
  private void playEarlierRounds(Position position) {
    Rules rules = position.rules();
    DrawPile pile = position.drawPile();
    int[] picks = new int[rules.players()];
    int dessertsLeft = rules.dessertsBefore(position.round());
    for (int seat = 0; seat < picks.length; seat++) {
      int kept = position.table(seat).keptDesserts();
      picks[seat] = position.round() * rules.handSize() - kept;
      dessertsLeft -= kept;
    }
    List<Card> setAside = new ArrayList<>();
    for (int seat = 0; seat < picks.length; seat++) {
      boolean known = !omissions.tables().contains(seat);
      while (picks[seat] > 0 && pile.size() > 0 && !(known && rules.reshuffles())) {
        Card card = pile.draw();
        if (card.isDessert() && !known && dessertsLeft-- > 0) {
          position.table(seat).keep(card);
          pile.retire(card);
        } else if (card.isDessert() || rules.reshuffles()) {
          setAside.add(card);
        }
        picks[seat] -= card.isDessert() && known ? 0 : 1;
      }
      setAside.forEach(pile::putBack);
      setAside.clear();
    }
  }

  private void playSample(Position position) {
    sample.startGame(position.random().nextLong());
    sample.drawPile().startGame(position.random().nextLong());
    sample.startRound(0);
    while (sample.turn() < position.turn()) {
      turns.play();
    }
  }

  private boolean hasTheClaimsOf(Position position) {
    return omissions.tables().stream()
        .allMatch(seat -> hasClaimed(sample.table(seat)) == hasClaimed(position.table(seat)));
  }

  private static boolean hasClaimed(Table table) {
    return table.uramakiPoints() > 0;
  }

  /** Where every copy of a card is elsewhere, a random card takes its place. */
  private static void adopt(Hand from, Hand hand, DrawPile pile) {
    for (int place = 0; place < from.size(); place++) {
      hand.add(pile.take(from.at(place)) ? from.at(place) : pile.draw());
    }
  }

  private void adopt(Table from, Table table, Position position) {
    DrawPile pile = position.drawPile();
    for (int slot = 0; slot < from.size(); slot++) {
      if (pile.take(from.printed(slot))) {
        table.lay(from.printed(slot), from.face(slot));
      } else {
        Card other = pile.draw();
        if (other.staysOnTable() && other.dish() != Dish.URAMAKI) {
          table.lay(other);
        }
      }
    }
    table.endTurn();
    if (omissions.prizes() && hasClaimed(from)) {
      table.claimUramaki(
          position.rules().uramaki().orElseThrow().prizeAfter(table.uramakiPrizesGone()));
    }
  }
}
