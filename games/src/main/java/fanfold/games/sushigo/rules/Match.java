package fanfold.games.sushigo.rules;

import fanfold.core.BadInput;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The rules together with the opponents. The player has seat 0, and each seat passes its hand to
 * the next.
 *
 * @param opponents the strategies of seats 1 and up
 * @param weights the text of the weights for {@code regular} and {@code expert}, or empty for those
 *     that ship
 */
public record Match(Rules rules, List<Strategy> opponents, String weights) {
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

  /** A single opponent is repeated to fill every other seat. */
  public Match {
    int seats = rules.players() - 1;
    if (opponents.size() != 1 && opponents.size() != seats) {
      throw new BadInput(
          "%s opponents were named for a game of %s players; name one for all other seats, or one for each"
              .formatted(opponents.size(), rules.players()));
    }
    opponents =
        opponents.size() == 1
            ? Collections.nCopies(seats, opponents.getFirst())
            : List.copyOf(opponents);
  }

  public Match(Rules rules, List<Strategy> opponents) {
    this(rules, opponents, "");
  }

  public Match withWeights(String other) {
    return new Match(rules, opponents, other);
  }

  /** Whether the kernel supports all of its cards and opponents. If not, the referee plays it. */
  public boolean suitsKernel() {
    List<Card> kinds = rules.cards();
    return kinds.size() <= MAX_KERNEL_KINDS
        && kinds.stream().map(Card::dish).noneMatch(REFEREE_ONLY_DISHES::contains)
        && opponents.stream().allMatch(Match::suitsKernel);
  }

  /** Whether the kernel can play by this strategy, as an opponent. */
  public static boolean suitsKernel(Strategy strategy) {
    return strategy instanceof Strategy.Named
        ? strategy == Strategy.Named.RANDOM || strategy == Strategy.Named.RANDOM_ORDER
        : strategy.orders().stream().allMatch(Order::suitsKernel);
  }

  /** Whether an opponent searches. */
  public boolean isSlow() {
    return opponents.stream()
        .anyMatch(each -> each instanceof Strategy.Named named && named.searches());
  }

  /** Whether an opponent plays by the weights, or one of these strategies for seat 0 does. */
  public boolean usesWeights(List<? extends Strategy> players) {
    return Stream.concat(players.stream(), opponents.stream()).anyMatch(Strategy::usesWeights);
  }

  public IntStream opponentSeats() {
    return IntStream.range(1, rules.players());
  }

  /** An opponent's strategy. {@code random-order} is returned as an order with all cards tied. */
  public Strategy strategy(int opponentSeat) {
    Strategy strategy = opponents.get(opponentSeat - 1);
    return strategy == Strategy.Named.RANDOM_ORDER
        ? new Order(List.of(rules.plainEntries()))
        : strategy;
  }

  /** A match with the same rules and this strategy in every other seat. */
  public Match against(Strategy opponent) {
    return new Match(rules, List.of(opponent), weights);
  }
}
