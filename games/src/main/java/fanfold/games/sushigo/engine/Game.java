package fanfold.games.sushigo.engine;

import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Dish;
import java.util.List;
import java.util.Locale;
import java.util.SequencedMap;
import java.util.stream.IntStream;

/**
 * The record of a finished game. Every list by seat starts with the player.
 *
 * @param desserts what each dessert scored at the end of the game, by seat
 * @param totals the final scores, by seat
 * @param dessertCards the number of dessert cards by seat, which breaks ties
 * @param winners the number of seats in first place if the player is one of them, and otherwise 0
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
   * @param turns for each turn, every seat's pick
   * @param points what each dish scored, by seat
   */
  public record Round(List<List<Pick>> turns, SequencedMap<Dish, List<Integer>> points) {
    /** Each seat's score for the round. */
    public List<Integer> totals() {
      return IntStream.range(0, turns.getFirst().size())
          .mapToObj(seat -> points.values().stream().mapToInt(bySeat -> bySeat.get(seat)).sum())
          .toList();
    }
  }

  /** The hand that a seat held, the card that it took, and what else it did on that turn. */
  public record Pick(List<Card> hand, Card card, List<Event> events) {}

  /** Something that a seat did besides picking, such as {@code also takes squid}. */
  public record Event(Act act, Card card) {
    @Override
    public String toString() {
      boolean wholeDish = act == Act.ASKS_IN_VAIN_FOR && card.dish().ranksAsOne();
      return act.name().toLowerCase(Locale.ROOT).replace('_', ' ')
          + " "
          + (wholeDish ? card.dish() : card);
    }
  }

  /** What a seat can do besides picking. */
  public enum Act {
    /** Takes a second card with chopsticks. */
    ALSO_TAKES,
    SPOONS,
    ASKS_IN_VAIN_FOR,
    /** Chooses one of the cards that a menu drew. */
    ORDERS,
    COPIES,
    TURNS_OVER,
    /** Discards an uramaki after claiming a prize. */
    CASHES_IN,
    DISCARDS
  }
}
