package fanfold.client.analysis.sushi;

import fanfold.core.Tally;
import fanfold.games.sushigo.SushiGoEdits;
import fanfold.games.sushigo.players.OrderEdits;
import fanfold.games.sushigo.referee.EditTrials;
import fanfold.games.sushigo.rules.Entry;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * One change to a strict order.
 *
 * @param place where the entry goes, as {@link OrderEdits} counts it
 * @param gain in win share, as far as one choice at a time can tell
 */
record Edit(Entry entry, int place, double gain) {
  /** Every edit of an order, from the tally of its {@link SushiGoEdits}. */
  static List<Edit> all(Order order, Rules rules, Tally tally) {
    List<Entry> entries = rules.entries();
    List<Long> sums = tally.countsOf(EditTrials.GAINS);
    int places = OrderEdits.placesIn(order);
    double perGame = (double) rules.turns() / tally.trials() / EditTrials.UNITS;
    return IntStream.range(0, sums.size())
        .mapToObj(i -> new Edit(entries.get(i / places), i % places, perGame * sums.get(i)))
        .toList();
  }

  /** The order after several edits, each of another entry. */
  static Order apply(List<Edit> edits, Order order) {
    Map<Entry, Double> places = new LinkedHashMap<>();
    order.entries().forEach(entry -> places.put(entry, places.size() + 0.5));
    for (Edit edit : edits) {
      places.compute(edit.entry, (_, _) -> edit.drops(order) ? null : (double) edit.place);
    }
    return Order.of(
        places.entrySet().stream()
            .sorted(Map.Entry.comparingByValue())
            .map(Map.Entry::getKey)
            .toList());
  }

  boolean drops(Order order) {
    return place == OrderEdits.placesIn(order) - 1;
  }

  /** Whether two edits share a card. Their gains add up only if they do not. */
  boolean overlaps(Edit other) {
    return !Collections.disjoint(entry.cards(), other.entry.cards());
  }
}
