package fanfold.games.sushigo.learning;

import fanfold.games.sushigo.engine.Position;
import fanfold.games.sushigo.players.SituationTests;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Entry;
import fanfold.games.sushigo.rules.Rules;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Describes a card by the entry that an order would rank it by, so that an order can be learnt as a
 * policy.
 */
public final class EntryFeatures implements Features {
  private final List<Entry> entries;
  private final int[][] bestFirst = new int[Card.KINDS][];
  private Position position;
  private int seat;

  /** There is one weight for each entry. */
  public EntryFeatures(Rules rules, List<Entry> entries, int[] weights) {
    this.entries = entries;
    position = new Position(rules);
    Comparator<Integer> plainLast =
        Comparator.<Integer, Boolean>comparing(i -> entries.get(i).isPlain())
            .thenComparingInt(i -> -weights[i]);
    Arrays.setAll(
        bestFirst,
        card ->
            IntStream.range(0, entries.size())
                .filter(i -> entries.get(i).cards().contains(Card.of(card)))
                .boxed()
                .sorted(plainLast)
                .mapToInt(i -> i)
                .toArray());
  }

  @Override
  public void look(Position seen, int own, Purpose purpose) {
    position = seen;
    seat = own;
  }

  @Override
  public int describe(int card, int[] indexes, int place) {
    for (int entry : bestFirst[card]) {
      if (SituationTests.holds(entries.get(entry).situation(), Card.of(card), position, seat)) {
        indexes[place] = entry;
        return place + 1;
      }
    }
    return place;
  }
}
