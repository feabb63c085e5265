package fanfold.games.sushigo.referee;

import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Dish;
import java.util.List;
import java.util.Locale;
import java.util.SequencedMap;
import java.util.stream.IntStream;

/**
 * A finished game. Lists by seat start with the player.
 *
 * @param desserts what each seat's desserts scored when the game ended
 * @param totals by seat
 * @param dessertCards by seat; they settle equal totals
 * @param winners how many seats share first place with the player, who is counted too; 0 for a loss
 */
public record Game(
    List<Round> rounds,
    SequencedMap<Dish, List<Integer>> desserts,
    List<Integer> totals,
    List<Integer> dessertCards,
    int winners) {
  /**
   * One round.
   *
   * @param turns each with every seat's pick
   * @param points what each dish scored, by seat
   */
  public record Round(List<List<Pick>> turns, SequencedMap<Dish, List<Integer>> points) {
    /** What each seat scored in all. */
    public List<Integer> totals() {
      return IntStream.range(0, turns.getFirst().size())
          .mapToObj(seat -> points.values().stream().mapToInt(bySeat -> bySeat.get(seat)).sum())
          .toList();
    }
  }

  /** The hand that a seat held, the card that it took, and what else it did on that turn. */
  public record Pick(List<Card> hand, Card card, List<Event> events) {}

  /** For instance: {@code also takes squid}. */
  public record Event(Act act, Card card) {
    @Override
    public String toString() {
      boolean anyVariant = act == Act.ASKS_IN_VAIN_FOR && card.dish().ranksAsOne();
      return act.name().toLowerCase(Locale.ROOT).replace('_', ' ')
          + " "
          + (anyVariant ? card.dish() : card);
    }
  }

  /** What a seat can do besides picking. */
  public enum Act {
    /** With chopsticks. */
    ALSO_TAKES,
    SPOONS,
    ASKS_IN_VAIN_FOR,
    /** From a menu. */
    ORDERS,
    COPIES,
    TURNS_OVER,
    /** An uramaki, for a prize. */
    CASHES_IN,
    DISCARDS
  }
}
