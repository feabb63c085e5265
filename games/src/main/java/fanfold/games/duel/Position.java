package fanfold.games.duel;

import fanfold.core.BadInput;
import java.math.BigDecimal;
import java.util.Optional;

/**
 * A game so far.
 *
 * @param mover the hand of the player whose turn it is
 * @param opponent the hand of the player who picked last
 */
public record Position(Rules rules, int mover, int opponent) {
  public static Position start(Rules rules) {
    return new Position(rules, 0, 0);
  }

  /** The position after these numbers are picked in turn. */
  public Position after(String moves) {
    Position position = this;
    for (BigDecimal number : DecimalParser.parseList(moves)) {
      int bubble = rules.bubbleWith(number);
      if (position.isOver()) {
        throw new BadInput("the game is over before " + number.toPlainString() + " is picked");
      } else if ((position.free() >> bubble & 1) == 0) {
        throw new BadInput(number.toPlainString() + " is taken already");
      }
      position = position.after(bubble);
    }
    return position;
  }

  public Position after(int bubble) {
    return new Position(rules, opponent, mover | (1 << bubble));
  }

  public int free() {
    return rules.all() & ~(mover | opponent);
  }

  public int picks() {
    return Integer.bitCount(mover | opponent);
  }

  public boolean isFirstPlayersTurn() {
    return picks() % 2 == 0;
  }

  public int firstPlayersHand() {
    return isFirstPlayersTurn() ? mover : opponent;
  }

  public int secondPlayersHand() {
    return isFirstPlayersTurn() ? opponent : mover;
  }

  /** The set with which the last pick won, if it did. */
  public Optional<Integer> winningSet() {
    return rules.winningSets().stream().filter(set -> (set & opponent) == set).findFirst();
  }

  public boolean isOver() {
    return free() == 0 || winningSet().isPresent();
  }
}
