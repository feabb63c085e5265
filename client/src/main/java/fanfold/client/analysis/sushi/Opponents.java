package fanfold.client.analysis.sushi;

import static java.util.stream.Collectors.joining;

import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Strategy;

/** Names the other seats of a match. */
public final class Opponents {
  private Opponents() {}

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
