package fanfold.games.sushigo.table;

import fanfold.games.sushigo.rules.Card;
import java.util.stream.IntStream;

/**
 * Counts the background colours of a table's face-up cards of this round, for soy sauce and tea.
 */
public final class Colours {
  // The cards of a colour are neighbours in a set of kinds. This is the last card of each colour.
  private static final long LAST =
      Card.setOf(
          IntStream.range(1, Card.KINDS)
              .filter(next -> Card.of(next).colour() != Card.of(next - 1).colour())
              .mapToObj(next -> Card.of(next - 1))
              .toList());
  private static final long FACE_UP = Card.TURNED_OVER.bit() - 1;
  private static final long NOT_LAST = FACE_UP & ~LAST;

  private Colours() {}

  /** How many different colours it shows. */
  public static int count(Table table) {
    // The addition carries any card of a colour up to that colour's last bit.
    return Long.bitCount((((table.faces() & NOT_LAST) + NOT_LAST) | table.faces()) & LAST);
  }

  /** The most cards that show one colour. */
  public static int largestGroup(Table table) {
    int largest = 0;
    int group = 0;
    int colour = -1;
    for (long rest = table.faces() & FACE_UP; rest != 0; rest &= rest - 1) {
      Card face = Card.firstOf(rest);
      group = Integer.bitCount(table.slotsOf(face)) + (face.colour() == colour ? group : 0);
      colour = face.colour();
      largest = Math.max(largest, group);
    }
    return largest;
  }
}
