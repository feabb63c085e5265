package fanfold.games.sushigo.table;

import fanfold.games.sushigo.random.DrawPile;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Dish;
import fanfold.games.sushigo.rules.Rules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * The cards in front of one seat, and its score. Each card of this round has a <em>slot</em>,
 * numbered in the order laid. A set of slots is a bit set in an {@code int}. Desserts of earlier
 * rounds have no slot, and are only counted.
 *
 * <p>A card is scored as its <em>face</em>. That is the printed card, unless it is a special order
 * that copies another card, or has been turned over.
 */
public final class Table {
  public static final int SLOTS = 2 * Rules.MAX_HAND_SIZE;
  private static final long ONE_CARD = 1L << Integer.SIZE;
  private static final long NIGIRI = Card.setOf(Dish.NIGIRI.cards());
  private static final int[] FIRST_CARDS =
      Arrays.stream(Dish.values()).mapToInt(dish -> dish.cards().getFirst().index()).toArray();
  private static final long[] NO_CARDS = new long[Card.KINDS];
  private static final int DESSERT_SHIFT = 2 * Character.SIZE;
  private static final long[] TOTALS =
      Arrays.stream(Card.values()).mapToLong(Table::totalsOf).toArray();

  // For each face, its count in the upper 32 bits and its set of slots in the lower 32.
  private final long[] countsAndSlots = new long[Card.KINDS];
  private final long[] keptCounts = new long[Card.KINDS];
  private final byte[] laidAs = new byte[SLOTS];
  private final byte[] wasabiUnder = new byte[SLOTS];
  private Table left = this;
  private int score;
  private int keptDesserts;

  // The remaining fields start each round at 0.
  private int uramakiPoints;
  private int uramakiPrizesGone;
  private int laid;
  private long faces;
  // Maki icons, uramaki icons and face-up desserts, in 16 bits each from the bottom.
  private long totals;
  // These are sets of slots.
  private int removed;
  private int specialOrders;
  private int turnedOver;
  private int spentWasabi;
  private int onWasabi;

  /** Empty tables for so many seats, each linked to the one on its left. */
  public static Table[] forSeats(int players) {
    Table[] tables = Stream.generate(Table::new).limit(players).toArray(Table[]::new);
    for (int seat = 0; seat < players; seat++) {
      tables[seat].left = tables[(seat + 1) % players];
    }
    return tables;
  }

  /** The next seat's table. Following these links is the quickest way to visit the rivals. */
  public Table left() {
    return left;
  }

  /** The most icons of a dish that any other seat has. */
  public int mostRivalIcons(Dish dish) {
    int most = 0;
    for (Table rival = left; rival != this; rival = rival.left) {
      most = Math.max(most, rival.icons(dish));
    }
    return most;
  }

  public int fewestRivalIcons(Dish dish) {
    int fewest = Integer.MAX_VALUE;
    for (Table rival = left; rival != this; rival = rival.left) {
      fewest = Math.min(fewest, rival.icons(dish));
    }
    return fewest;
  }

  /** How many other seats have more than so many icons of a dish. */
  public int rivalsWithMore(Dish dish, int icons) {
    int rivals = 0;
    for (Table rival = left; rival != this; rival = rival.left) {
      rivals += rival.icons(dish) > icons ? 1 : 0;
    }
    return rivals;
  }

  /** Its points from the rounds that have been scored. */
  public int score() {
    return score;
  }

  public void addScore(int points) {
    score += points;
  }

  /** The points that it has claimed with uramaki in this round. */
  public int uramakiPoints() {
    return uramakiPoints;
  }

  /** How many of this round's uramaki prizes any seat has claimed. */
  public int uramakiPrizesGone() {
    return uramakiPrizesGone;
  }

  /** Takes an uramaki prize, which is then gone for every seat. */
  public void claimUramaki(int prize) {
    uramakiPoints += prize;
    uramakiPrizesGone++;
    for (Table rival = left; rival != this; rival = rival.left) {
      rival.uramakiPrizesGone++;
    }
  }

  public int count(Card face) {
    return count(face.index());
  }

  public int count(int face) {
    return (int) (countsAndSlots[face] >> Integer.SIZE);
  }

  /** The icons of a roll, or the count of a dish that is a single card. */
  public int icons(Dish dish) {
    return dish == Dish.MAKI || dish == Dish.URAMAKI
        ? (char) (totals >> shiftOf(dish))
        : count(FIRST_CARDS[dish.index()]);
  }

  /** Its dessert cards, of this round and earlier ones. */
  public int dessertCards() {
    return keptDesserts + (int) (totals >> DESSERT_SHIFT);
  }

  /** Adds a dessert of an earlier round. */
  public void keep(Card dessert) {
    keptCounts[dessert.index()] += ONE_CARD;
    countsAndSlots[dessert.index()] += ONE_CARD;
    keptDesserts++;
  }

  /** The desserts of earlier rounds, and then this round's faces in the order laid. */
  public List<Card> cards() {
    List<Card> cards = new ArrayList<>();
    for (Card card : Card.values()) {
      cards.addAll(Collections.nCopies(count(card) - Integer.bitCount(slotsOf(card)), card));
    }
    for (int rest = slots(); rest != 0; rest &= rest - 1) {
      cards.add(face(first(rest)));
    }
    return cards;
  }

  public boolean hasEmptyWasabi() {
    return (slotsOf(Card.WASABI) & ~spentWasabi) != 0;
  }

  /** How many cards it has laid in this round, which is also the next slot. */
  public int laid() {
    return laid;
  }

  /** The slots that hold a card. */
  public int slots() {
    return ((1 << laid) - 1) & ~removed;
  }

  public int faceUp() {
    return slots() & ~slotsOf(Card.TURNED_OVER);
  }

  /** The slots that show any of a set of kinds. */
  public int slotsOfAny(long kinds) {
    int slots = 0;
    for (long rest = kinds; rest != 0; rest &= rest - 1) {
      slots |= (int) countsAndSlots[Long.numberOfTrailingZeros(rest)];
    }
    return slots;
  }

  /** The index of the face that a slot's card has, unless it is turned over. */
  public int laidAs(int slot) {
    return laidAs[slot];
  }

  public int slotsOf(Card face) {
    return (int) countsAndSlots[face.index()];
  }

  public Card face(int slot) {
    return (turnedOver >> slot & 1) == 1 ? Card.TURNED_OVER : Card.of(laidAs[slot]);
  }

  public Card printed(int slot) {
    return (specialOrders >> slot & 1) == 1 ? Card.SPECIAL_ORDER : Card.of(laidAs[slot]);
  }

  /** The set of kinds that this round's cards show. */
  public long faces() {
    return faces;
  }

  /** The slots of nigiri that lie on a wasabi, with neither turned over. */
  public int dipped() {
    int dipped = onWasabi & ~turnedOver;
    for (int rest = turnedOver == 0 ? 0 : dipped; rest != 0; rest &= rest - 1) {
      dipped &= ~((turnedOver >> wasabiUnder[first(rest)] & 1) << first(rest));
    }
    return dipped;
  }

  /** Lays a card with the given face. The two differ only for a special order. */
  public void lay(Card card, Card face) {
    specialOrders |= (card == face ? 0 : 1) << laid;
    lay(face.index());
  }

  /** Lays the card of this index. A nigiri must go on an empty wasabi if there is one. */
  public void lay(int face) {
    int slot = laid++;
    laidAs[slot] = (byte) face;
    add(face, slot);
    // The first test is implied by the second, but reads no array.
    if ((faces & Card.WASABI.bit()) != 0 && hasEmptyWasabi() && (NIGIRI >> face & 1) == 1) {
      wasabiUnder[slot] = (byte) first(slotsOf(Card.WASABI) & ~spentWasabi);
      spentWasabi |= 1 << wasabiUnder[slot];
      onWasabi |= 1 << slot;
    }
  }

  /** Undoes the last {@link #lay}, so that a player can try a card. */
  public void takeBack() {
    int slot = --laid;
    subtract(laidAs[slot], 1 << slot);
    specialOrders &= ~(1 << slot);
    if ((onWasabi >> slot & 1) == 1) {
      onWasabi &= ~(1 << slot);
      spentWasabi &= ~(1 << wasabiUnder[slot]);
    }
  }

  /**
   * Removes the cards in a set of slots. They must show this face, which is no nigiri or wasabi.
   */
  public void remove(Card face, int slots) {
    subtract(face.index(), slots);
    removed |= slots;
  }

  public void turnOver(int slot) {
    subtract(laidAs[slot], 1 << slot);
    add(Card.TURNED_OVER.index(), slot);
    turnedOver |= 1 << slot;
  }

  /** Undoes {@link #turnOver}, so that a takeout box can try a card. */
  public void turnBack(int slot) {
    subtract(Card.TURNED_OVER.index(), 1 << slot);
    add(laidAs[slot], slot);
    turnedOver &= ~(1 << slot);
  }

  /** Ends a round. The desserts stay on the table, and are retired from the draw pile. */
  public void clearAllButDesserts(DrawPile drawPile) {
    int keptOrders = 0;
    for (long rest = faces & Card.DESSERTS; rest != 0; rest &= rest - 1) {
      int face = Long.numberOfTrailingZeros(rest);
      int slots = (int) countsAndSlots[face];
      drawPile.retire(face, Integer.bitCount(slots & ~specialOrders));
      keptOrders += Integer.bitCount(slots & specialOrders);
      keptCounts[face] = count(face) * ONE_CARD;
    }
    drawPile.retire(Card.SPECIAL_ORDER.index(), keptOrders);
    keptDesserts = dessertCards();
    startRound();
  }

  /** Clears what the last game left. */
  public void startGame() {
    System.arraycopy(NO_CARDS, 0, keptCounts, 0, Card.KINDS);
    score = keptDesserts = 0;
    startRound();
  }

  /** Copies another table for the rest of this round. */
  public void copy(Table other) {
    System.arraycopy(other.countsAndSlots, 0, countsAndSlots, 0, Card.KINDS);
    System.arraycopy(other.laidAs, 0, laidAs, 0, SLOTS);
    System.arraycopy(other.wasabiUnder, 0, wasabiUnder, 0, SLOTS);
    score = other.score;
    uramakiPoints = other.uramakiPoints;
    uramakiPrizesGone = other.uramakiPrizesGone;
    keptDesserts = other.keptDesserts;
    totals = other.totals;
    faces = other.faces;
    laid = other.laid;
    removed = other.removed;
    specialOrders = other.specialOrders;
    turnedOver = other.turnedOver;
    spentWasabi = other.spentWasabi;
    onWasabi = other.onWasabi;
  }

  /** The lowest in a set of slots. */
  public static int first(int slots) {
    return Integer.numberOfTrailingZeros(slots);
  }

  private void startRound() {
    System.arraycopy(keptCounts, 0, countsAndSlots, 0, Card.KINDS);
    faces = totals = 0;
    uramakiPoints = uramakiPrizesGone = 0;
    laid = removed = specialOrders = turnedOver = spentWasabi = onWasabi = 0;
  }

  private void add(int face, int slot) {
    countsAndSlots[face] += ONE_CARD | 1L << slot;
    totals += TOTALS[face];
    faces |= 1L << face;
  }

  private void subtract(int face, int slots) {
    long cards = Integer.bitCount(slots);
    countsAndSlots[face] -= cards * ONE_CARD | slots;
    totals -= cards * TOTALS[face];
    long noneLeft = 1L - Integer.signum((int) countsAndSlots[face]);
    faces &= ~(noneLeft << face);
  }

  private static long totalsOf(Card card) {
    boolean roll = card.dish() == Dish.MAKI || card.dish() == Dish.URAMAKI;
    return (roll ? (long) card.icons() << shiftOf(card.dish()) : 0)
        | (card.isDessert() ? 1L << DESSERT_SHIFT : 0);
  }

  private static int shiftOf(Dish roll) {
    return roll == Dish.MAKI ? 0 : Character.SIZE;
  }
}
