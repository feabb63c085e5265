package fanfold.games.sushigo.referee;

import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Scoring;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Applies a scoring rule to the tables, each of which lists its cards in the order laid. */
final class Scorer {
  private Scorer() {}

  static List<Integer> points(Scoring scoring, List<List<Card>> tables) {
    return switch (scoring) {
      case Scoring.ByCount rule ->
          counts(rule.card(), tables).stream().map(rule::pointsFor).toList();
      case Scoring.Nigiri rule -> tables.stream().map(table -> nigiri(rule, table)).toList();
      case Scoring.Places rule -> places(rule, tables);
      case Scoring.Most rule -> most(rule, counts(rule.card(), tables));
    };
  }

  private static int nigiri(Scoring.Nigiri rule, List<Card> table) {
    int points = 0;
    int emptyWasabi = 0;
    for (Card card : table) {
      int value = rule.points().getOrDefault(card, 0);
      if (card == Card.WASABI) {
        emptyWasabi++;
      } else if (rule.points().containsKey(card) && emptyWasabi > 0) {
        emptyWasabi--;
        value *= rule.wasabiFactor();
      }
      points += value;
    }
    return points;
  }

  private static List<Integer> places(Scoring.Places rule, List<List<Card>> tables) {
    List<Integer> icons =
        tables.stream()
            .map(table -> table.stream().mapToInt(card -> rule.icons().getOrDefault(card, 0)).sum())
            .toList();
    List<Integer> paid =
        icons.stream()
            .filter(total -> total > 0)
            .distinct()
            .sorted(Comparator.reverseOrder())
            .limit(rule.prizes().size())
            .toList();
    return icons.stream()
        .map(total -> paid.contains(total) ? rule.prizes().get(paid.indexOf(total)) : 0)
        .toList();
  }

  private static List<Integer> most(Scoring.Most rule, List<Integer> counts) {
    int most = Collections.max(counts);
    int fewest = Collections.min(counts);
    return counts.stream().map(count -> count == most && most > fewest ? rule.prize() : 0).toList();
  }

  private static List<Integer> counts(Card card, List<List<Card>> tables) {
    return tables.stream().map(table -> Collections.frequency(table, card)).toList();
  }
}
