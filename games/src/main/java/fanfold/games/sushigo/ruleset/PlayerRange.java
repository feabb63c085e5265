package fanfold.games.sushigo.ruleset;

import fanfold.core.BadInput;
import fanfold.core.Counts;
import fanfold.games.sushigo.rules.Rules;

/** A range of player counts, written {@code 2} or {@code 2-5}. */
public record PlayerRange(int fewest, int most) {
  static PlayerRange parse(String text) {
    String[] ends = text.split("\\p{Pd}|to", 2);
    int fewest = (int) Counts.parse("players", ends[0], 2, Rules.MAX_PLAYERS);
    return new PlayerRange(
        fewest, (int) Counts.parse("players", ends[ends.length - 1], fewest, Rules.MAX_PLAYERS));
  }

  boolean contains(int players) {
    return fewest <= players && players <= most;
  }

  void require(String what, int players) {
    if (!contains(players)) {
      throw new BadInput("%s is for %s players, not %s".formatted(what, this, players));
    }
  }

  /** The part of this range that a card allows too. It is an error if there is none. */
  PlayerRange intersect(String card, PlayerRange allowed) {
    if (allowed.most < fewest || allowed.fewest > most) {
      throw new BadInput(
          "%s is for %s players, but the rule set is for %s".formatted(card, allowed, this));
    }
    return new PlayerRange(Math.max(fewest, allowed.fewest), Math.min(most, allowed.most));
  }

  @Override
  public String toString() {
    return fewest == most ? Integer.toString(most) : fewest + " to " + most;
  }
}
