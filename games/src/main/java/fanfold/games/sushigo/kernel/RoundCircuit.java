package fanfold.games.sushigo.kernel;

import fanfold.games.sushigo.circuit.Count;
import fanfold.games.sushigo.circuit.Mask;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Wires the picking and passing of one round. */
final class RoundCircuit {
  private final Rules rules;
  private final int round;
  private final List<Picker> pickers;
  private final List<HandCounts> hands;
  private final List<TableCounts> tables;
  private final int chopsticks;

  RoundCircuit(
      Rules rules,
      int round,
      List<Picker> pickers,
      List<HandCounts> hands,
      List<TableCounts> tables) {
    this.rules = rules;
    this.round = round;
    this.pickers = pickers;
    this.hands = new ArrayList<>(hands);
    this.tables = new ArrayList<>(tables);
    chopsticks = rules.cards().indexOf(Card.CHOPSTICKS);
  }

  /** Wires every turn, and returns the tables at the end of the round. */
  List<TableCounts> play() {
    List<HandCounts> dealt = List.copyOf(hands);
    for (int turn = 0; turn < rules.handSize(); turn++) {
      List<TableCounts> shown = List.copyOf(tables);
      for (int seat = 0; seat < rules.players(); seat++) {
        List<TableCounts> rivals = new ArrayList<>(shown);
        TableCounts own = rivals.remove(seat);
        pick(
            seat,
            new SeatView(own, rivals, round * rules.handSize() + turn, hands.get(seat).size()));
      }
      if (rules.has(Card.MISO_SOUP)) {
        discardClashingMiso(shown);
      }
      Collections.rotate(hands, 1);
    }
    if (rules.players() == 2 && !rules.has(Card.MISO_SOUP)) {
      countRivalCardsBySubtraction(dealt);
    }
    return tables;
  }

  /**
   * With two players, the rival has every dealt card that the player did not take. Subtracting
   * needs fewer gates than adding up the rival's picks.
   */
  private void countRivalCardsBySubtraction(List<HandCounts> dealt) {
    List<Count> first = dealt.get(0).copies();
    List<Count> second = dealt.get(1).copies();
    for (int kind = 0; kind < first.size(); kind++) {
      Card card = rules.cards().get(kind);
      Count all = Count.sum(List.of(first.get(kind), second.get(kind)), rules.copiesOf(card));
      Count rest = all.minus(tables.get(0).thisRound(card)).wrapped();
      int most = Math.min(all.max(), rules.handSize());
      tables.set(1, tables.get(1).withCount(card, rest.atMost(most)));
    }
  }

  private void pick(int seat, SeatView view) {
    HandCounts hand = hands.get(seat);
    List<Mask> pick = hand.size() == 1 ? hand.held() : pickers.get(seat).pick(hand, view);
    hands.set(seat, hand.without(pick));
    tables.set(seat, view.own().with(pick));
    boolean midRound = hand.size() > 1 && hand.size() < rules.handSize();
    if (midRound && rules.usesChopsticks() && pickers.get(seat) instanceof Picker.ByOrder order) {
      useChopsticks(seat, order, view);
    }
  }

  /** Uses chopsticks if the best remaining card ranks above chopsticks. */
  private void useChopsticks(int seat, Picker.ByOrder order, SeatView view) {
    Mask hasChopsticks = view.own().count(Card.CHOPSTICKS).isPositive();
    List<Mask> offered = new ArrayList<>(hands.get(seat).held());
    offered.replaceAll(hasChopsticks::and);
    offered.set(chopsticks, hasChopsticks);
    List<Mask> second = new ArrayList<>(order.best(offered, view.after(tables.get(seat))));
    Mask used = hasChopsticks.andNot(second.set(chopsticks, Mask.NEVER));
    int copies = rules.copiesOf(Card.CHOPSTICKS);
    hands.set(seat, hands.get(seat).exchanging(second, chopsticks, used, copies));
    tables.set(seat, tables.get(seat).withSecond(second).less(Card.CHOPSTICKS, Count.of(used)));
  }

  private void discardClashingMiso(List<TableCounts> before) {
    List<Count> arrived = new ArrayList<>();
    for (int seat = 0; seat < tables.size(); seat++) {
      arrived.add(tables.get(seat).laidSince(before.get(seat), Card.MISO_SOUP));
    }
    Mask clash = Count.sum(arrived).satisfies(soups -> soups > 1);
    for (int seat = 0; seat < tables.size(); seat++) {
      tables.set(seat, tables.get(seat).less(Card.MISO_SOUP, arrived.get(seat).where(clash)));
    }
  }
}
