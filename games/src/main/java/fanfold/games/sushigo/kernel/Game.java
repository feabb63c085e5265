package fanfold.games.sushigo.kernel;

import fanfold.games.sushigo.circuit.Count;
import fanfold.games.sushigo.circuit.Mask;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A game from the deal to the result.
 *
 * @param totals each seat's, with the surplus on top
 * @param winners how many seats share first place with the player, who is counted too; 0 for a loss
 */
record Game(List<Count> totals, int surplus, Count winners) {
  static Game play(Match match, List<Hand> dealt, List<Picker> pickers) {
    Rules rules = match.rules();
    List<Hand> hands = new ArrayList<>(dealt);
    List<Table> tables = pickers.stream().map(_ -> new Table(rules)).toList();
    for (int turn = 0; turn < rules.handSize(); turn++) {
      for (int seat = 0; seat < rules.players(); seat++) {
        Hand hand = hands.get(match.handHeld(seat, turn));
        List<Mask> pick = hand.size() == 1 ? hand.held() : pickers.get(seat).pick(hand, turn);
        tables.get(seat).lay(pick);
        hands.set(match.handHeld(seat, turn), hand.without(pick));
      }
    }
    Scorer scorer = new Scorer(tables, rules.scoring());
    List<Count> totals = scorer.totals();
    List<Count> tieBreaks = tables.stream().map(table -> table.count(rules.tieBreak())).toList();
    return new Game(totals, scorer.surplus(), winners(totals, tieBreaks));
  }

  private static Count winners(List<Count> totals, List<Count> tieBreaks) {
    Standings byTotal = new Standings(totals);
    Standings byTieBreak = new Standings(tieBreaks);
    Mask lost = Mask.NEVER;
    Count level = Count.constant(1);
    for (int rival : IntStream.range(1, totals.size()).toArray()) {
      Mask ahead = byTotal.ahead(0, rival);
      Mask behind = byTotal.ahead(rival, 0);
      lost = lost.or(behind).or(byTieBreak.ahead(rival, 0).andNot(ahead));
      level = level.plus(ahead.or(byTieBreak.ahead(0, rival)).not());
    }
    return level.where(lost.not());
  }
}
