package fanfold.games.sushigo.kernel;

import fanfold.games.sushigo.circuit.Count;
import fanfold.games.sushigo.circuit.Mask;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Rules;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The cards that one seat has laid. */
final class Table {
  private final Rules rules;
  private final List<Card> kinds;
  private final List<List<Mask>> picks = new ArrayList<>();
  private final Map<Card, Count> counts = new EnumMap<>(Card.class);

  Table(Rules rules) {
    this.rules = rules;
    kinds = rules.cards();
  }

  void lay(List<Mask> pick) {
    picks.add(pick);
    counts.clear();
  }

  int turns() {
    return picks.size();
  }

  Mask laid(Card card, int turn) {
    return picks.get(turn).get(kinds.indexOf(card));
  }

  Count count(Card card) {
    return counts.computeIfAbsent(
        card, _ -> count(card, picks.stream().map(_ -> Mask.ALWAYS).toList()));
  }

  /** Counts a copy only where the condition for the turn on which it was laid holds. */
  Count count(Card card, List<Mask> conditionsByTurn) {
    List<Count> copies = new ArrayList<>();
    for (int turn = 0; turn < turns(); turn++) {
      copies.add(Count.of(laid(card, turn).and(conditionsByTurn.get(turn))));
    }
    return Count.sum(copies).atMost(rules.copiesOf(card));
  }
}
