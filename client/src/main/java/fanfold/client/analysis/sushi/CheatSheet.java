package fanfold.client.analysis.sushi;

import fanfold.client.stats.Estimate;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import java.util.List;

/** A simplified order, and how it played beside the full one on unseen deals. */
public record CheatSheet(Match match, Order full, Order order, List<Comparison> comparisons) {
  /**
   * The games against one opponent.
   *
   * @param cost the full order's win share minus the sheet's
   */
  public record Comparison(
      String opponent, long games, Estimate sheet, Estimate full, Estimate cost) {}

  /** How it did against the opponents that it was made for. */
  public Comparison headline() {
    return comparisons.stream()
        .filter(each -> each.opponent().equals(Opponents.of(match)))
        .findFirst()
        .orElseThrow();
  }
}
