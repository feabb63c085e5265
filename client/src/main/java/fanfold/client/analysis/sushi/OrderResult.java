package fanfold.client.analysis.sushi;

import com.fasterxml.jackson.annotation.JsonInclude;
import fanfold.client.stats.Estimate;
import fanfold.client.stats.Goal;
import fanfold.core.Tally;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Strategy;
import fanfold.games.sushigo.table.ResultCounter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one order or named player did, under the names that the JSON gives it.
 *
 * @param difference in win share from the first order, game by game
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record OrderResult(
    List<String> order,
    long games,
    long wins,
    long ties,
    long losses,
    double winShare,
    double low,
    double high,
    double meanScore,
    @Nullable Estimate difference) {
  public static final Goal WIN_SHARE = Goal.highestShare(ResultCounter.WIN_SHARE);

  public static OrderResult of(Strategy player, Tally tally) {
    List<Long> outcomes = tally.countsOf(ResultCounter.OUTCOMES);
    Estimate share = WIN_SHARE.level(tally);
    boolean paired = tally.moments().containsKey(Tally.difference(ResultCounter.WIN_SHARE));
    return new OrderResult(
        player instanceof Order order ? order.words() : List.of(player.toString()),
        tally.trials(),
        outcomes.get(1),
        tally.trials() - outcomes.get(0) - outcomes.get(1),
        outcomes.get(0),
        share.mean(),
        share.low(),
        share.high(),
        tally.momentsOf(ResultCounter.SCORE).mean(),
        paired ? WIN_SHARE.difference(tally) : null);
  }

  /** The same without its difference from another order. */
  public OrderResult alone() {
    return new OrderResult(order, games, wins, ties, losses, winShare, low, high, meanScore, null);
  }

  public Estimate share() {
    return new Estimate(winShare, low, high);
  }
}
