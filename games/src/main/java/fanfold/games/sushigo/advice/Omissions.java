package fanfold.games.sushigo.advice;

import fanfold.games.sushigo.engine.View;
import java.util.List;

/**
 * What a seat has seen, but a person has not said. Its {@link View} counts those cards as unseen,
 * and each trial makes them up anew.
 *
 * @param earlierRounds whether the cards of earlier rounds are left out, besides known desserts
 * @param tables the seats whose tables are left out
 * @param prizes whether it is left out which uramaki prizes those seats have claimed
 */
public record Omissions(boolean earlierRounds, List<Integer> tables, boolean prizes) {
  public static final Omissions NONE = new Omissions(false, List.of(), false);
}
