package fanfold.games.sushigo.referee;

import fanfold.games.sushigo.luck.Stock;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Dish;
import fanfold.games.sushigo.rules.Rules;
import java.util.Arrays;

/**
 * The cards in front of one seat. Each card of this round has a slot, numbered in the order laid; a
 * set of slots is an {@code int}. Desserts of earlier rounds are only counted.
 *
 * <p>A card counts as its <em>face</em>, which is not what is printed on it if it is a special
 * order or has been turned over.
 */
final class Table {
  private static final int SLOTS = 2 * Rules.MAX_HAND_SIZE;
  private static final long DESSERTS =
      Card.setOf(Arrays.stream(Card.values()).filter(card -> card.dish().isDessert()).toList());
  private static final int TALLIES = Card.KINDS + Dish.KINDS;

  // The count of each face, and after those the icons of each dish.
  private final short[] tallies = new short[TALLIES];
  private final short[] keptTallies = new short[TALLIES];
  private final byte[] printed = new byte[SLOTS];
  private final byte[] faces = new byte[SLOTS];
  private final byte[] wasabiUnder = new byte[SLOTS];
  private int keptDesserts;
  private int desserts;
  private int laid;
  private int laidEarlier;
  private int removed;
  private int turnedOver;
  private int emptyWasabi;
  private int onWasabi;

  int count(Card face) {
    return tallies[face.index()];
  }

  int icons(Dish dish) {
    return tallies[Card.KINDS + dish.index()];
  }

  boolean hasEmptyWasabi() {
    return (emptyWasabi & ~turnedOver) != 0;
  }

  void startTurn() {
    laidEarlier = laid;
  }

  /** The slots of the cards from this round's earlier turns. */
  int earlierSlots() {
    return ((1 << laidEarlier) - 1) & ~removed;
  }

  /** The slots that hold a card. */
  int slots() {
    return ((1 << laid) - 1) & ~removed;
  }

  int slotsOf(Dish dish) {
    int found = 0;
    for (int slot = 0; slot < laid; slot++) {
      found |= face(slot).dish() == dish ? 1 << slot : 0;
    }
    return found & ~removed;
  }

  Card face(int slot) {
    return (turnedOver >> slot & 1) == 1 ? Card.TURNED_OVER : Card.of(faces[slot]);
  }

  Card printed(int slot) {
    return Card.of(printed[slot]);
  }

  /** The set of kinds that this round's cards show. */
  long faces() {
    long kinds = 0;
    for (int rest = slots(); rest != 0; rest &= rest - 1) {
      kinds |= face(first(rest)).bit();
    }
    return kinds;
  }

  /** The slots of nigiri that lie on a wasabi, with neither turned over. */
  int dipped() {
    int dipped = onWasabi & ~turnedOver;
    for (int rest = turnedOver == 0 ? 0 : dipped; rest != 0; rest &= rest - 1) {
      dipped &= ~((turnedOver >> wasabiUnder[first(rest)] & 1) << first(rest));
    }
    return dipped;
  }

  /** Lays a card. A nigiri must go on an empty wasabi if there is one. */
  void lay(Card card, Card face) {
    int slot = laid++;
    printed[slot] = (byte) card.index();
    faces[slot] = (byte) face.index();
    tally(tallies, face, 1);
    if (hasEmptyWasabi() && face.dish() == Dish.NIGIRI) {
      wasabiUnder[slot] = (byte) first(emptyWasabi & ~turnedOver);
      emptyWasabi &= ~(1 << wasabiUnder[slot]);
      onWasabi |= 1 << slot;
    }
    emptyWasabi |= (int) (Card.WASABI.bit() >> face.index() & 1) << slot;
    desserts |= (int) (DESSERTS >> face.index() & 1) << slot;
  }

  /** Undoes the last {@link #lay}, for a player who was only trying a card. */
  void takeBack() {
    int slot = --laid;
    tally(tallies, face(slot), -1);
    emptyWasabi &= ~(1 << slot);
    desserts &= ~(1 << slot);
    if ((onWasabi >> slot & 1) == 1) {
      onWasabi &= ~(1 << slot);
      emptyWasabi |= 1 << wasabiUnder[slot];
    }
  }

  /** Takes away a card that is neither nigiri nor wasabi, and says what is printed on it. */
  Card remove(int slot) {
    tally(tallies, face(slot), -1);
    removed |= 1 << slot;
    return printed(slot);
  }

  /** Turns a card over, or back again. */
  void turn(int slot) {
    tally(tallies, face(slot), -1);
    turnedOver ^= 1 << slot;
    tally(tallies, face(slot), 1);
  }

  /** Ends a round. Only the desserts stay, and so they are lost to the stock. */
  void clearAllButDesserts(Stock stock) {
    for (int rest = desserts & ~turnedOver; rest != 0; rest &= rest - 1) {
      stock.retire(printed(first(rest)));
      tally(keptTallies, face(first(rest)), 1);
      keptDesserts++;
    }
    System.arraycopy(keptTallies, 0, tallies, 0, TALLIES);
    laid = removed = turnedOver = emptyWasabi = onWasabi = desserts = 0;
  }

  /** Gives up the desserts of the last game. */
  void startGame() {
    Arrays.fill(keptTallies, (short) 0);
    Arrays.fill(tallies, (short) 0);
    keptDesserts = 0;
  }

  int keptDesserts() {
    return keptDesserts;
  }

  /** Becomes a copy of the other, for the rest of this round. */
  void copy(Table other) {
    System.arraycopy(other.tallies, 0, tallies, 0, TALLIES);
    System.arraycopy(other.printed, 0, printed, 0, SLOTS);
    System.arraycopy(other.faces, 0, faces, 0, SLOTS);
    System.arraycopy(other.wasabiUnder, 0, wasabiUnder, 0, SLOTS);
    laid = other.laid;
    removed = other.removed;
    turnedOver = other.turnedOver;
    emptyWasabi = other.emptyWasabi;
    onWasabi = other.onWasabi;
  }

  /** The lowest in a set of slots. */
  static int first(int slots) {
    return Integer.numberOfTrailingZeros(slots);
  }

  private static void tally(short[] tallies, Card face, int change) {
    tallies[face.index()] += (short) change;
    tallies[Card.KINDS + face.dish().index()] += (short) (change * face.icons());
  }
}
