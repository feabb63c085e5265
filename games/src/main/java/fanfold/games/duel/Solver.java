package fanfold.games.duel;

/**
 * Solves positions by memoized minimax (negamax). The table has a byte per position, or 43 MB for
 * sixteen bubbles. Threads may share a solver, because racing writes store the same value.
 */
public final class Solver {
  private static final byte UNKNOWN = 0;
  private static final byte LOSS = 1;
  private static final byte DRAW = 2;
  private static final byte WIN = 3;

  private final Rules rules;
  private final int[] inBaseThree;
  private final byte[] values;

  public Solver(Rules rules) {
    this.rules = rules;
    inBaseThree = new int[rules.all() + 1];
    for (int hand = 1; hand < inBaseThree.length; hand++) {
      inBaseThree[hand] = 3 * inBaseThree[hand / 2] + hand % 2;
    }
    values = new byte[2 * inBaseThree[rules.all()] + 1];
  }

  /** The position's value for the player whose turn it is. */
  GameValue valueOf(Position position) {
    if (position.winningSet().isPresent()) {
      return GameValue.LOSS;
    }
    return switch (value(position.mover(), position.opponent())) {
      case WIN -> GameValue.WIN;
      case DRAW -> GameValue.DRAW;
      default -> GameValue.LOSS;
    };
  }

  /** The value of picking this free bubble, for the player who picks it. */
  public GameValue valueOf(Position position, int bubble) {
    return valueOf(position.after(bubble)).forOpponent();
  }

  /** The position's value for the player who picked first in the game. */
  public GameValue valueForFirstPlayer(Position position) {
    return position.isFirstPlayersTurn() ? valueOf(position) : valueOf(position).forOpponent();
  }

  /** The set of free bubbles that have this value for the player who picks them. */
  public int picksWithValue(Position position, GameValue value) {
    return Rules.bubblesIn(position.free())
        .filter(bubble -> valueOf(position, bubble) == value)
        .map(bubble -> 1 << bubble)
        .sum();
  }

  /** The bubbles that keep the position's value, where no bubble wins at once. */
  int bestPicks(int mover, int opponent) {
    int best = value(mover, opponent);
    int picks = 0;
    for (int left = rules.all() & ~(mover | opponent); left != 0; left &= left - 1) {
      int pick = Integer.lowestOneBit(left);
      picks |= valueOfPick(mover, opponent, pick) == best ? pick : 0;
    }
    return picks;
  }

  private int value(int mover, int opponent) {
    int free = rules.all() & ~(mover | opponent);
    if (free == 0) {
      return DRAW;
    } else if ((rules.winningPicks(mover) & free) != 0) {
      return WIN;
    }
    int threats = rules.winningPicks(opponent) & free;
    if (threats != 0) {
      return valueOfPick(mover, opponent, Integer.lowestOneBit(threats));
    }
    int index = inBaseThree[mover] + 2 * inBaseThree[opponent];
    int best = values[index];
    if (best == UNKNOWN) {
      for (int left = free; left != 0 && best != WIN; left &= left - 1) {
        best = Math.max(best, valueOfPick(mover, opponent, Integer.lowestOneBit(left)));
      }
      values[index] = (byte) best;
    }
    return best;
  }

  private int valueOfPick(int mover, int opponent, int pick) {
    return WIN + LOSS - value(opponent, mover | pick);
  }
}
