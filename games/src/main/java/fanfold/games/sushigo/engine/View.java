package fanfold.games.sushigo.engine;

import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.table.TableView;
import java.util.ArrayList;
import java.util.List;

/**
 * All that one seat knows between two turns. Lists by seat start with that seat, and go on in
 * passing order.
 *
 * @param round counted from 0
 * @param hands by seat, and empty where the seat does not know one
 * @param tables by seat
 * @param unseen every card whose place it does not know, sorted
 * @param discarded this round's discards, if they return to the deck after it, sorted
 */
public record View(
    int round,
    List<List<Card>> hands,
    List<TableView> tables,
    List<Card> unseen,
    List<Card> discarded) {
  /** A seat knows its own hand, and those that it has passed on in this round. */
  public static View of(Position position, int seat) {
    List<List<Card>> hands = new ArrayList<>();
    List<TableView> tables = new ArrayList<>();
    List<Card> unseen = new ArrayList<>(position.drawPile().undealt());
    List<Card> discarded = new ArrayList<>(position.drawPile().returning());
    for (int left = 0; left < position.players(); left++) {
      List<Card> hand = position.hand(position.leftOf(seat, left)).cards();
      TableView table = position.table(position.leftOf(seat, left)).view();
      hands.add(position.hasHeld(left) ? hand : List.of());
      unseen.addAll(position.hasHeld(left) ? List.of() : hand);
      tables.add(table);
      hand.forEach(discarded::remove);
      table.laid().forEach(card -> discarded.remove(card.printed()));
    }
    return new View(
        position.round(),
        List.copyOf(hands),
        List.copyOf(tables),
        unseen.stream().sorted().toList(),
        discarded.stream().sorted().toList());
  }

  /** The seat's own hand. */
  public List<Card> hand() {
    return hands.getFirst();
  }

  /**
   * The position with this seat as seat 0. The unseen cards are all in the draw pile, and the
   * unknown hands are empty, until {@link Position#dealUnseen} deals them.
   */
  public Position position(Rules rules) {
    Position position = new Position(rules);
    List<Card> returning = new ArrayList<>(discarded);
    for (int seat = 0; seat < rules.players(); seat++) {
      position.table(seat).restore(tables.get(seat));
      hands.get(seat).forEach(position.hand(seat)::add);
      returning.addAll(hands.get(seat));
      tables.get(seat).laid().forEach(card -> returning.add(card.printed()));
    }
    position.goTo(round, rules.handSize() - hand().size());
    position.drawPile().restore(round, unseen, returning);
    return position;
  }
}
