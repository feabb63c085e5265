package fanfold.client.analysis.sushi;

import static java.util.stream.Collectors.joining;

import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Strategy;
import java.util.stream.IntStream;

/** Chooses and names the other seats of a match. */
public final class Opponents {
  private Opponents() {}

  /**
   * The table that a search meets by default, whose seats alternate between regular and greedy. A
   * sheet that has met only one kind of rival relies on which cards that kind passes on, and does
   * worse against anyone else.
   */
  public static Match usual(Rules rules) {
    return new Match(
        rules,
        IntStream.range(1, rules.players())
            .<Strategy>mapToObj(
                seat -> seat % 2 == 1 ? Strategy.Named.REGULAR : Strategy.Named.GREEDY)
            .toList());
  }

  /** Such as {@code greedy and a given order}. */
  public static String of(Match match) {
    return match.opponents().stream().map(Opponents::nameOf).distinct().collect(joining(" and "));
  }

  private static String nameOf(Strategy opponent) {
    return switch (opponent) {
      case Order _ -> "a given order";
      case Strategy.Mixture _ -> "a mixture of orders";
      case Strategy.Named named -> named.toString();
    };
  }
}
