package fanfold.client.analysis.sushi;

import fanfold.client.analysis.sushi.CheatSheet.Comparison;
import fanfold.client.analysis.sushi.OrderStudies.Table;
import fanfold.core.Tally;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Strategy;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes a cheat sheet of an order, and plays the two side by side against several opponents. */
public final class CheatSheetBuilder {
  private static final double SHARE_TO_SIMPLIFY = 0.9;
  // The slow opponents get a share of the time that the budget takes, and so far fewer games.
  private static final double TIME_FOR_GREEDY = 0.5;
  private static final double TIME_FOR_LOOKAHEAD = 1.5;

  private CheatSheetBuilder() {}

  /** Simplifies an order for a match and measures the outcome, in exactly so many games. */
  public static CheatSheet play(Order full, Match match, OrderStudies games, long budget) {
    long end = games.played() + budget;
    games.announce("simplifying the order into a cheat sheet");
    Order sheet = OrderSimplifier.simplify(full, games, match, (long) (budget * SHARE_TO_SIMPLIFY));

    double seconds = budget * GameCost.secondsPerGame(match, full.isSituational());
    List<Table> tables = tables(match, List.of(sheet, full), end - games.played(), seconds);
    // The tables play pairs of games, so one game may be left over.
    long leftOver = end - games.played() - tables.stream().mapToLong(Table::games).sum();
    List<Table> all = new ArrayList<>(tables);
    if (leftOver > 0) {
      all.add(new Table(tables.getFirst().match(), List.of(sheet), leftOver));
    }
    games.announce("playing the cheat sheet against each opponent");
    List<List<Tally>> tallies = games.compareAll(all);
    return new CheatSheet(
        match,
        full,
        sheet,
        IntStream.range(0, tables.size())
            .mapToObj(i -> comparison(tables.get(i), tallies.get(i)))
            .toList());
  }

  /** How many times {@link #play} waits for results, for an order with these entries. */
  static int waits(Order full, long budget) {
    return OrderSimplifier.waits(full, (long) (budget * SHARE_TO_SIMPLIFY)) + 1;
  }

  /** Shares the games among the opponents, and lists the fastest first. */
  private static List<Table> tables(Match match, List<Order> orders, long games, double seconds) {
    List<Match> slowestFirst =
        Stream.concat(
                Stream.of(Strategy.Named.LOOKAHEAD, Strategy.Named.GREEDY).map(match::against),
                Stream.of(match, match.against(Strategy.Named.RANDOM)))
            .distinct()
            .toList();
    List<Table> tables = new ArrayList<>();
    long left = games;
    for (Match each : slowestFirst) {
      long evenShare = left / (slowestFirst.size() - tables.size());
      double time = seconds * (tables.isEmpty() ? TIME_FOR_LOOKAHEAD : TIME_FOR_GREEDY);
      long affordable = tables.size() < 2 ? GameCost.gamesIn(time, each, true) : evenShare;
      tables.addFirst(new Table(each, orders, Math.clamp(affordable, 4, evenShare) / 2));
      left -= tables.getFirst().games();
    }
    return tables;
  }

  private static Comparison comparison(Table table, List<Tally> tallies) {
    return new Comparison(
        Opponents.of(table.match()),
        table.gamesEach(),
        OrderResult.WIN_SHARE.level(tallies.getFirst()),
        OrderResult.WIN_SHARE.level(tallies.getLast()),
        OrderResult.WIN_SHARE.difference(tallies.getLast()));
  }
}
