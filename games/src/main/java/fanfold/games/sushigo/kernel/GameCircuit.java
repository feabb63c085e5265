package fanfold.games.sushigo.kernel;

import fanfold.games.sushigo.circuit.Count;
import fanfold.games.sushigo.circuit.Mask;
import fanfold.games.sushigo.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The circuit of a whole game, from the deal to the result.
 *
 * @param totals each seat's score plus {@code scoreOffset}
 * @param winners the number of seats in first place if the player is one of them, and otherwise 0
 */
record GameCircuit(List<Count> totals, int scoreOffset, Count winners) {
  static GameCircuit play(Rules rules, BlockDealer dealer, List<Picker> pickers) {
    ScoringCircuit scorer = new ScoringCircuit(rules.players());
    List<TableCounts> tables = pickers.stream().map(_ -> new TableCounts(rules)).toList();
    for (int round = 0; round < rules.rounds(); round++) {
      List<HandCounts> hands = new ArrayList<>();
      for (int seat = 0; seat < rules.players(); seat++) {
        hands.add(dealer.hand(rules, round, seat));
      }
      tables = new RoundCircuit(rules, round, pickers, hands, tables).play();
      scorer.score(rules.scoring(false), tables);
      tables = tables.stream().map(TableCounts::onlyDesserts).toList();
    }
    scorer.score(rules.scoring(true), tables);
    List<Count> totals = scorer.totals();
    List<Count> desserts = tables.stream().map(TableCounts::desserts).toList();
    return new GameCircuit(totals, scorer.scoreOffset(), winners(totals, desserts));
  }

  private static Count winners(List<Count> totals, List<Count> tieBreaks) {
    Standings byTotal = new Standings(totals);
    Standings byTieBreak = new Standings(tieBreaks);
    Mask lost = Mask.NEVER;
    Count tied = Count.constant(1);
    for (int rival : IntStream.range(1, totals.size()).toArray()) {
      Mask ahead = byTotal.ahead(0, rival);
      Mask behind = byTotal.ahead(rival, 0);
      lost = lost.or(behind).or(byTieBreak.ahead(rival, 0).andNot(ahead));
      tied = tied.plus(ahead.or(byTieBreak.ahead(0, rival)).not());
    }
    return tied.where(lost.not());
  }
}
