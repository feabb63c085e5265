package fanfold.games.sushigo.kernel;

import static java.util.Objects.requireNonNull;

import fanfold.games.sushigo.rules.Entry;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Numbers the entries that some orders list. An {@link OrderPicker} ranks a mask for each. */
final class EntryIndex {
  private static final int UNLISTED = -1;

  private final List<Entry> entries;
  private final Map<Entry, Integer> indexes = new HashMap<>();

  EntryIndex(Rules rules, List<Order> orders) {
    Set<Entry> listed = new HashSet<>();
    for (Order order : orders) {
      for (List<Entry> tier : order.tiers()) {
        for (int i = 0; i < tier.size(); i++) {
          listed.add(tier.get(i));
        }
      }
    }
    entries = rules.entries().stream().filter(listed::contains).toList();
    // The keys are the orders' own instances, so that a look-up need not compare their contents.
    listed.forEach(entry -> indexes.put(entry, entries.indexOf(entry)));
  }

  /** Each plain entry, followed by its situational entries. */
  List<Entry> entries() {
    return entries;
  }

  /** Converts one of the orders to tiers of indexes. An unlisted entry ranks as its plain card. */
  int[][] tiersOf(Order order) {
    int[] ranks = ranksOf(order);
    int[] sizes = new int[order.tiers().size()];
    for (int rank : ranks) {
      sizes[rank]++;
    }
    int[][] tiers = new int[sizes.length][];
    for (int rank = 0; rank < tiers.length; rank++) {
      tiers[rank] = new int[sizes[rank]];
    }
    for (int index = ranks.length - 1; index >= 0; index--) {
      tiers[ranks[index]][--sizes[ranks[index]]] = index;
    }
    return tiers;
  }

  private int[] ranksOf(Order order) {
    int[] ranks = new int[entries.size()];
    Arrays.fill(ranks, UNLISTED);
    for (int rank = 0; rank < order.tiers().size(); rank++) {
      List<Entry> tier = order.tiers().get(rank);
      for (int i = 0; i < tier.size(); i++) {
        ranks[requireNonNull(indexes.get(tier.get(i)))] = rank;
      }
    }
    int plainRank = UNLISTED;
    for (int index = 0; index < ranks.length; index++) {
      if (entries.get(index).isPlain()) {
        plainRank = ranks[index];
      } else if (ranks[index] == UNLISTED) {
        ranks[index] = plainRank;
      }
    }
    return ranks;
  }
}
