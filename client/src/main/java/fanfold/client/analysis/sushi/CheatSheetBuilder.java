package fanfold.client.analysis.sushi;

import fanfold.client.stats.Estimate;
import fanfold.client.stats.Goal;
import fanfold.core.Tally;
import fanfold.games.sushigo.GameCost;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Strategy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes a cheat sheet of an order, and plays the two side by side against several opponents. */
public final class CheatSheetBuilder {
  private static final double SHARE_TO_PRUNE = 0.9;

  /**
   * The slow opponents each get a share of the time that the whole search takes, and so far fewer
   * games.
   */
  private static final Map<Strategy.Named, Double> SHARES_OF_TIME =
      Map.of(
          Strategy.Named.LOOKAHEAD, 0.2, Strategy.Named.REGULAR, 0.03, Strategy.Named.GREEDY, 0.01);

  private CheatSheetBuilder() {}

  /**
   * Prunes an order for a match and measures the outcome, in the games that the budget has left.
   */
  public static CheatSheet play(
      Order full, Match match, OrderStudies studies, SearchBudget budget) {
    studies.announce("making the cheat sheet");
    long toPrune = (long) ((budget.games() - studies.played()) * SHARE_TO_PRUNE);
    // A learnt order is a sheet already.
    Order sheet =
        budget.method() == SearchBudget.Method.LEARNT
            ? full
            : ExceptionPruner.prune(full, studies, match, toPrune);
    double seconds = budget.games() * GameCost.of(match, full.isSituational()).seconds();
    long left = budget.games() - studies.played();
    List<OrderStudies.Table> tables =
        tables(match, Stream.of(sheet, full).distinct().toList(), left, seconds);
    // The tables may play pairs of games, so one game may be left over.
    long leftOver = left - tables.stream().mapToLong(OrderStudies.Table::games).sum();
    List<OrderStudies.Table> all = new ArrayList<>(tables);
    if (leftOver > 0) {
      all.add(new OrderStudies.Table(tables.getLast().match(), List.of(sheet), leftOver));
    }
    studies.announce("playing the cheat sheet against each opponent");
    List<List<Tally>> tallies = studies.compareAll(all);
    return new CheatSheet(
        match,
        full,
        sheet,
        IntStream.range(0, tables.size())
            .mapToObj(i -> comparison(tables.get(i), tallies.get(i)))
            .toList()
            .reversed());
  }

  /** Measures a finished sheet in one match. */
  public static CheatSheet measure(Order sheet, Match match, OrderStudies studies, long games) {
    OrderStudies.Table table = new OrderStudies.Table(match, List.of(sheet), games);
    return new CheatSheet(
        match,
        sheet,
        sheet,
        List.of(comparison(table, studies.compareAll(List.of(table)).getFirst())));
  }

  /** Shares the games among the opponents, the strongest first. */
  private static List<OrderStudies.Table> tables(
      Match match, List<Order> orders, long games, double seconds) {
    List<Match> matches =
        Stream.concat(
                Stream.of(Strategy.Named.LOOKAHEAD, Strategy.Named.REGULAR, Strategy.Named.GREEDY)
                    .map(match::against),
                Stream.of(match, match.against(Strategy.Named.RANDOM)))
            .distinct()
            .toList();
    List<OrderStudies.Table> tables = new ArrayList<>();
    long left = games;
    for (Match each : matches) {
      long evenShare = left / (matches.size() - tables.size());
      Double share =
          tables.size() < SHARES_OF_TIME.size()
              ? SHARES_OF_TIME.get(each.opponents().getFirst())
              : null;
      long affordable =
          share != null ? GameCost.of(each, true).roundTrialsIn(share * seconds) : evenShare;
      tables.add(
          new OrderStudies.Table(
              each,
              orders,
              Math.max(1, Math.min(Math.max(4, affordable), evenShare) / orders.size())));
      left -= tables.getLast().games();
    }
    return tables;
  }

  private static CheatSheet.Comparison comparison(OrderStudies.Table table, List<Tally> tallies) {
    Goal share = OrderResult.WIN_SHARE;
    return new CheatSheet.Comparison(
        Opponents.of(table.match()),
        table.gamesEach(),
        share.level(tallies.getFirst()),
        share.level(tallies.getLast()),
        tallies.size() > 1 ? share.difference(tallies.getLast()) : Estimate.exactly(0));
  }
}
