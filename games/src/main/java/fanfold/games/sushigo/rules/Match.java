package fanfold.games.sushigo.rules;

import fanfold.core.BadInput;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The game that the player sits down to. The player has seat 0, and each seat passes to the next.
 *
 * @param opponents the strategies of seats 1 and up
 */
public record Match(Rules rules, List<Strategy> opponents) {
  /** The most kinds of card that the kernel can deal. */
  public static final int MAX_KERNEL_KINDS = 16;

  // These make the deal depend on the play, or need more than counts of cards.
  private static final Set<Dish> REFEREE_ONLY_DISHES =
      Set.of(
          Dish.URAMAKI,
          Dish.ONIGIRI,
          Dish.FRUIT,
          Dish.SPOON,
          Dish.MENU,
          Dish.TAKEOUT_BOX,
          Dish.SPECIAL_ORDER);

  /** Seats the opponents. A single one fills every seat. */
  public Match {
    int seats = rules.players() - 1;
    if (opponents.size() != 1 && opponents.size() != seats) {
      throw new BadInput(
          "%s opponents do not fit a table of %s players"
              .formatted(opponents.size(), rules.players()));
    }
    opponents =
        opponents.size() == 1
            ? Collections.nCopies(seats, opponents.getFirst())
            : List.copyOf(opponents);
  }

  /** Whether the kernel knows all its cards and opponents. */
  public boolean suitsKernel() {
    List<Card> kinds = rules.cards();
    return kinds.size() <= MAX_KERNEL_KINDS
        && kinds.stream().map(Card::dish).noneMatch(REFEREE_ONLY_DISHES::contains)
        && !opponents.contains(Strategy.Named.GREEDY)
        && !opponents.contains(Strategy.Named.LOOKAHEAD);
  }

  public IntStream opponentSeats() {
    return IntStream.range(1, rules.players());
  }

  /** An opponent's strategy, in which {@code random-order} is the order of a single tier. */
  public Strategy strategy(int opponentSeat) {
    Strategy strategy = opponents.get(opponentSeat - 1);
    return strategy == Strategy.Named.RANDOM_ORDER
        ? new Order(List.of(rules.plainEntries()))
        : strategy;
  }

  /** The same table with this strategy in every other seat. */
  public Match against(Strategy opponent) {
    return new Match(rules, List.of(opponent));
  }
}
