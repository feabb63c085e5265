package fanfold.games.sushigo.kernel;

import fanfold.games.sushigo.circuit.Count;
import fanfold.games.sushigo.circuit.Mask;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Scoring;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Applies scoring rules to the tables, and adds up each seat's points. */
final class Scorer {
  private final List<Table> tables;
  private final List<List<Count>> points = new ArrayList<>();
  private int surplus;

  Scorer(List<Table> tables, List<Scoring> scoring) {
    this.tables = tables;
    tables.forEach(_ -> points.add(new ArrayList<>()));
    for (Scoring each : scoring) {
      switch (each) {
        case Scoring.ByCount rule -> byCount(rule);
        case Scoring.Nigiri rule -> seats().forEach(seat -> nigiri(rule, seat));
        case Scoring.Places rule -> places(rule);
        case Scoring.Most rule -> most(rule);
      }
    }
  }

  /** Each seat's total, with the {@link #surplus} on top. */
  List<Count> totals() {
    return points.stream().map(Count::sum).toList();
  }

  /** What every seat gets on top, since a count cannot be negative. */
  int surplus() {
    return surplus;
  }

  private void byCount(Scoring.ByCount rule) {
    int lift = -Math.min(0, Collections.min(rule.points()));
    surplus += lift;
    for (int seat : seats()) {
      points.get(seat).add(tables.get(seat).count(rule.card()).map(n -> rule.pointsFor(n) + lift));
    }
  }

  private void nigiri(Scoring.Nigiri rule, int seat) {
    Table table = tables.get(seat);
    List<Mask> dipped = new ArrayList<>();
    Count emptyWasabi = Count.ZERO;
    for (int turn : IntStream.range(0, table.turns()).toArray()) {
      Mask nigiri =
          Mask.anyOf(rule.points().keySet().stream().map(card -> table.laid(card, turn)).toList());
      dipped.add(nigiri.and(emptyWasabi.isPositive()));
      emptyWasabi = emptyWasabi.minus(dipped.getLast()).plus(table.laid(Card.WASABI, turn));
      emptyWasabi = emptyWasabi.atMost(table.count(Card.WASABI).max());
    }
    points.get(seat).addAll(worth(rule.points(), 1, table::count));
    points
        .get(seat)
        .addAll(worth(rule.points(), rule.wasabiFactor() - 1, card -> table.count(card, dipped)));
  }

  private void places(Scoring.Places rule) {
    List<Count> icons =
        tables.stream().map(table -> Count.sum(worth(rule.icons(), 1, table::count))).toList();
    Standings standings = new Standings(icons);
    List<Mask> competing = new ArrayList<>(icons.stream().map(Count::isPositive).toList());
    for (int prize : rule.prizes()) {
      List<Mask> leading = standings.leadingAmong(competing);
      for (int seat : seats()) {
        points.get(seat).add(Count.constant(prize).where(leading.get(seat)));
        competing.set(seat, competing.get(seat).andNot(leading.get(seat)));
      }
    }
  }

  private void most(Scoring.Most rule) {
    Standings standings = new Standings(tables.stream().map(t -> t.count(rule.card())).toList());
    for (int seat : seats()) {
      Mask most = standings.aheadOfAnyone(seat).andNot(standings.behindAnyone(seat));
      points.get(seat).add(Count.constant(rule.prize()).where(most));
    }
  }

  /** Terms that add up to what the copies of these cards are worth, times a factor. */
  private static List<Count> worth(
      Map<Card, Integer> each, int factor, Function<Card, Count> copies) {
    List<Count> terms = new ArrayList<>();
    new TreeMap<>(each).forEach((card, n) -> terms.addAll(copies.apply(card).times(n * factor)));
    return terms;
  }

  private List<Integer> seats() {
    return IntStream.range(0, tables.size()).boxed().toList();
  }
}
