package fanfold.games.sushigo.kernel;

import fanfold.games.sushigo.circuit.Count;
import fanfold.games.sushigo.circuit.Mask;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Dish;
import fanfold.games.sushigo.rules.Scoring;
import fanfold.games.sushigo.rules.Scoring.Ties;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Applies scoring rules to the tables, and adds up each seat's points. */
final class ScoringCircuit {
  private final List<List<Count>> points;
  private int scoreOffset;

  ScoringCircuit(int players) {
    points = Stream.<List<Count>>generate(ArrayList::new).limit(players).toList();
  }

  void score(List<Scoring> scoring, List<TableCounts> tables) {
    for (Scoring each : scoring) {
      switch (each) {
        case Scoring.ByCount rule -> byCount(rule, tables);
        case Scoring.Nigiri rule -> nigiri(rule, tables);
        case Scoring.Places rule -> places(rule, tables);
        case Scoring.Most rule -> most(rule, tables);
        case Scoring.Edamame rule -> edamame(rule, tables);
        case Scoring.SoySauce rule -> soySauce(rule, tables);
        case Scoring.Tea rule -> awardTimes(rule.points(), seat -> tea(tables.get(seat)));
        default -> throw new IllegalArgumentException("the kernel cannot score " + each.dish());
      }
    }
  }

  /** Each seat's score plus {@link #scoreOffset}. */
  List<Count> totals() {
    return points.stream().map(Count::sum).toList();
  }

  /** A constant that is added to every score, because a {@link Count} cannot be negative. */
  int scoreOffset() {
    return scoreOffset;
  }

  private void byCount(Scoring.ByCount rule, List<TableCounts> tables) {
    int most = tables.stream().mapToInt(table -> table.count(rule.card()).max()).max().orElse(0);
    int offset = -IntStream.rangeClosed(0, most).map(rule::pointsFor).min().orElse(0);
    scoreOffset += offset;
    award(seat -> tables.get(seat).count(rule.card()).map(n -> rule.pointsFor(n) + offset));
  }

  private void nigiri(Scoring.Nigiri rule, List<TableCounts> tables) {
    for (Card card : Dish.NIGIRI.cards()) {
      int plain = rule.pointsFor(card);
      awardTimes(plain, seat -> tables.get(seat).count(card));
      awardTimes(plain * (rule.wasabiFactor() - 1), seat -> tables.get(seat).dipped(card));
    }
  }

  private void places(Scoring.Places rule, List<TableCounts> tables) {
    List<Count> icons = tables.stream().map(table -> table.icons(rule.dish())).toList();
    Standings standings = new Standings(icons);
    List<Mask> competing = new ArrayList<>(icons.stream().map(Count::isPositive).toList());
    for (int index = 0; index < rule.prizes().size(); index++) {
      int place = index;
      List<Mask> placed =
          rule.ties() == Ties.FULL
              ? standings.leadingAmong(competing)
              : bySeat(seat -> standings.seatsAhead(seat).is(place).and(competing.get(seat)));
      int prize = rule.prizes().get(place);
      award(seat -> share(prize, rule.ties(), standings, seat).where(placed.get(seat)));
      for (int seat = 0; seat < competing.size(); seat++) {
        competing.set(seat, competing.get(seat).andNot(placed.get(seat)));
      }
    }
  }

  private void most(Scoring.Most rule, List<TableCounts> tables) {
    Standings standings = new Standings(tables.stream().map(t -> t.count(rule.card())).toList());
    List<Mask> ahead = bySeat(standings::aheadOfAnyone);
    List<Mask> behind = bySeat(standings::behindAnyone);
    award(
        seat ->
            share(rule.prize(), rule.ties(), standings, seat)
                .where(ahead.get(seat).andNot(behind.get(seat))));
    scoreOffset += rule.penalty();
    award(
        seat ->
            share(rule.penalty(), rule.ties(), standings, seat)
                .where(behind.get(seat).andNot(ahead.get(seat)))
                .map(lost -> rule.penalty() - lost));
  }

  private static Count share(int points, Ties ties, Standings standings, int seat) {
    return ties == Ties.FULL
        ? Count.constant(points)
        : standings.tiedWith(seat).map(others -> points / (others + 1));
  }

  private void edamame(Scoring.Edamame rule, List<TableCounts> tables) {
    List<Count> edamame = tables.stream().map(table -> table.count(Card.EDAMAME)).toList();
    Count rivals =
        Count.countTrue(edamame.stream().map(Count::isPositive).toList())
            .map(holders -> Math.clamp(holders - 1, 0, rule.mostRivals()));
    awardTimes(rule.points(), seat -> edamame.get(seat).times(rivals));
  }

  private void soySauce(Scoring.SoySauce rule, List<TableCounts> tables) {
    Standings colours = new Standings(tables.stream().map(ScoringCircuit::colours).toList());
    awardTimes(
        rule.points(),
        seat -> tables.get(seat).count(Card.SOY_SAUCE).where(colours.behindAnyone(seat).not()));
  }

  private static Count colours(TableCounts table) {
    return Count.countTrue(table.colourGroups().stream().map(Count::isPositive).toList());
  }

  private static Count tea(TableCounts table) {
    Count biggest = table.colourGroups().stream().reduce(Count.ZERO, Count::maxWith);
    return biggest.times(table.count(Card.TEA));
  }

  private void award(IntFunction<Count> bySeat) {
    awardTimes(1, bySeat);
  }

  private void awardTimes(int factor, IntFunction<Count> bySeat) {
    for (int seat = 0; seat < points.size(); seat++) {
      points.get(seat).addAll(bySeat.apply(seat).times(factor));
    }
  }

  private List<Mask> bySeat(IntFunction<Mask> condition) {
    return IntStream.range(0, points.size()).mapToObj(condition).toList();
  }
}
