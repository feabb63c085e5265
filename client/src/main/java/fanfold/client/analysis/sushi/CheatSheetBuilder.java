package fanfold.client.analysis.sushi;

import fanfold.client.analysis.sushi.CheatSheet.Comparison;
import fanfold.core.Tally;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Strategy;
import java.util.ArrayList;
import java.util.List;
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
    List<Match> tables =
        Stream.concat(
                Stream.of(Strategy.Named.LOOKAHEAD, Strategy.Named.GREEDY).map(match::against),
                Stream.of(match, match.against(Strategy.Named.RANDOM)))
            .distinct()
            .toList();
    List<Comparison> comparisons = new ArrayList<>();
    for (Match table : tables) {
      long evenShare = (end - games.played()) / (tables.size() - comparisons.size());
      double time = seconds * (comparisons.isEmpty() ? TIME_FOR_LOOKAHEAD : TIME_FOR_GREEDY);
      long affordable = comparisons.size() < 2 ? GameCost.gamesIn(time, table, true) : evenShare;
      comparisons.addFirst(
          compare(sheet, full, table, games, Math.clamp(affordable, 4, evenShare) / 2));
    }
    if (games.played() < end) {
      games.compare(tables.getLast(), List.of(sheet), end - games.played());
    }
    return new CheatSheet(match, full, sheet, List.copyOf(comparisons));
  }

  private static Comparison compare(
      Order sheet, Order full, Match table, OrderStudies games, long each) {
    String opponent = Opponents.of(table);
    games.announce("playing the cheat sheet against " + opponent);
    List<Tally> tallies = games.compare(table, List.of(sheet, full), each);
    return new Comparison(
        opponent,
        each,
        OrderResult.WIN_SHARE.level(tallies.getFirst()),
        OrderResult.WIN_SHARE.level(tallies.getLast()),
        OrderResult.WIN_SHARE.difference(tallies.getLast()));
  }
}
