package fanfold.games.sushigo.table;

import fanfold.games.sushigo.rules.Card;
import java.util.List;

/**
 * A {@link Table} between two turns, as a value. Every seat sees all of it.
 *
 * @param score from the rounds that have been scored
 * @param uramakiPoints the prizes that this seat has claimed in this round
 * @param uramakiPrizesGone how many prizes all seats have claimed in this round
 * @param kept the desserts of earlier rounds
 * @param laid this round's cards, by slot
 */
public record TableView(
    int score, int uramakiPoints, int uramakiPrizesGone, List<Card> kept, List<Laid> laid) {
  /** A card of this round, with its {@linkplain Table#partner partner}. */
  public record Laid(Card printed, Card face, int partner) {}

  /** Such as {@code wasabi, squid; desserts of earlier rounds pudding}. */
  public String describe() {
    return Card.describe(laid.stream().map(Laid::face).toList()) + describeTheRest();
  }

  /** What follows this round's cards in {@link #describe}. */
  public String describeTheRest() {
    return (kept.isEmpty() ? "" : "; desserts of earlier rounds " + Card.describe(kept))
        + (uramakiPoints == 0 ? "" : "; uramaki prizes " + uramakiPoints);
  }
}
