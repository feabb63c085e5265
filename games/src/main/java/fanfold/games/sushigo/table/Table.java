package fanfold.games.sushigo.table;

import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Dish;
import fanfold.games.sushigo.rules.Rules;
import java.util.Arrays;
import java.util.Collections;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The cards in front of one seat, and its score. Each card of this round has a <em>slot</em>,
 * numbered from 0 in the order laid. Desserts of earlier rounds have no slot, and are only counted.
 *
 * <p>A card is scored as its <em>face</em>. That is the printed card, unless it is a special order
 * that copies another card, or has been turned over.
 */
public final class Table {
  /** The most cards that a seat can lay in a round. */
  public static final int SLOTS = 2 * Rules.MAX_HAND_SIZE;

  /** The partner of a card that is neither a nigiri on a wasabi nor the wasabi under one. */
  public static final int ALONE = -1;

  private final Card[] printed = new Card[SLOTS];
  private final Card[] faces = new Card[SLOTS];
  private final int[] partners = new int[SLOTS];
  private final int[] kept = new int[Card.KINDS];
  private Table left = this;
  private int size;
  private int fromEarlierTurns;
  private int score;
  private int uramakiPoints;
  private int uramakiPrizesGone;

  // These follow from the cards. Players ask for them many times a turn.
  private final int[] countByFace = new int[Card.KINDS];
  private final int[] iconsByDish = new int[Dish.KINDS];

  private long shown;
  private int emptyWasabi;

  /** Empty tables for so many seats, each linked to the one on its left. */
  public static Table[] forSeats(int players) {
    Table[] tables = Stream.generate(Table::new).limit(players).toArray(Table[]::new);
    for (int seat = 0; seat < players; seat++) {
      tables[seat].left = tables[(seat + 1) % players];
    }
    return tables;
  }

  /** The next seat's table. */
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

  /** How many cards show this face, with the desserts of earlier rounds. */
  public int count(Card face) {
    return countByFace[face.index()];
  }

  /** The icons of a roll, or the number of cards of any other dish. */
  public int icons(Dish dish) {
    return iconsByDish[dish.index()];
  }

  /** Its dessert cards, of this round and earlier ones. */
  public int dessertCards() {
    return icons(Dish.PUDDING) + icons(Dish.ICE_CREAM) + icons(Dish.FRUIT);
  }

  /** Its dessert cards of earlier rounds. */
  public int keptDesserts() {
    int cards = 0;
    for (int copies : kept) {
      cards += copies;
    }
    return cards;
  }

  /** The set of kinds that this round's cards show. */
  public long faces() {
    return shown;
  }

  public boolean hasEmptyWasabi() {
    return emptyWasabi > 0;
  }

  /** How many colours this round's cards show. A turned-over card has none. */
  public int colours() {
    int colours = 0;
    for (long rest = shown & ~Card.TURNED_OVER.bit(); rest != 0; rest &= rest - 1) {
      colours |= 1 << Card.firstOf(rest).colour();
    }
    return Integer.bitCount(colours);
  }

  /** The most cards of this round that show one colour. */
  public int largestColourGroup() {
    int largest = 0;
    for (long rest = shown & ~Card.TURNED_OVER.bit(); rest != 0; rest &= rest - 1) {
      int group = 0;
      for (long same = rest & Card.firstOf(rest).sameColour(); same != 0; same &= same - 1) {
        Card face = Card.firstOf(same);
        group += count(face) - kept[face.index()];
      }
      largest = Math.max(largest, group);
    }
    return largest;
  }

  /** How many cards of this round it holds. */
  public int size() {
    return size;
  }

  /** How many of those it held when this turn began. They have the first slots. */
  public int fromEarlierTurns() {
    return fromEarlierTurns;
  }

  public Card face(int slot) {
    return faces[slot];
  }

  public Card printed(int slot) {
    return printed[slot];
  }

  /**
   * The slot of the wasabi under this nigiri or of the nigiri on this wasabi, or {@link #ALONE}.
   */
  public int partner(int slot) {
    return partners[slot];
  }

  /** Whether the slot holds a nigiri on a wasabi, with neither turned over. */
  public boolean isOnWasabi(int slot) {
    return faces[slot].dish() == Dish.NIGIRI
        && partners[slot] != ALONE
        && faces[partners[slot]] == Card.WASABI;
  }

  /** The first slot that shows this face, which must be on the table. */
  public int slotOf(Card face) {
    int slot = 0;
    while (faces[slot] != face) {
      slot++;
    }
    return slot;
  }

  public void lay(Card card) {
    lay(card, card);
  }

  /** Lays a card that shows this face. A nigiri must go on an empty wasabi if there is one. */
  public void lay(Card card, Card face) {
    int wasabi = ALONE;
    if (hasEmptyWasabi() && face.dish() == Dish.NIGIRI) {
      wasabi = 0;
      while (!isEmptyWasabi(wasabi)) {
        wasabi++;
      }
      partners[wasabi] = size;
      emptyWasabi--;
    }
    append(card, face, wasabi);
  }

  /** Undoes the last {@link #lay}, so that a player can try a card. */
  public void takeBack() {
    subtract(--size);
    if (partners[size] != ALONE) {
      partners[partners[size]] = ALONE;
      emptyWasabi++;
    }
  }

  /** Removes a card that has no partner. The later cards move up. */
  public void remove(int slot) {
    subtract(slot);
    size--;
    fromEarlierTurns -= slot < fromEarlierTurns ? 1 : 0;
    for (int later = slot; later < size; later++) {
      printed[later] = printed[later + 1];
      faces[later] = faces[later + 1];
      partners[later] = partners[later + 1];
    }
    for (int each = 0; each < size; each++) {
      partners[each] -= partners[each] > slot ? 1 : 0;
    }
  }

  /** Has a card show another face, as a takeout box does. It keeps its partner. */
  public void show(int slot, Card face) {
    subtract(slot);
    faces[slot] = face;
    add(slot);
  }

  /** Adds a dessert of an earlier round. */
  public void keep(Card dessert) {
    kept[dessert.index()]++;
    countByFace[dessert.index()]++;
    iconsByDish[dessert.dish().index()]++;
  }

  public void endTurn() {
    fromEarlierTurns = size;
  }

  /** Clears the table, except for its desserts. */
  public void endRound() {
    for (long rest = shown & Card.DESSERTS; rest != 0; rest &= rest - 1) {
      Card dessert = Card.firstOf(rest);
      kept[dessert.index()] = count(dessert);
    }
    System.arraycopy(kept, 0, countByFace, 0, Card.KINDS);
    for (long rest = shown & ~Card.DESSERTS; rest != 0; rest &= rest - 1) {
      iconsByDish[Card.firstOf(rest).dish().index()] = 0;
    }
    size = fromEarlierTurns = emptyWasabi = uramakiPoints = uramakiPrizesGone = 0;
    shown = 0;
  }

  /** Clears what the last game left. */
  public void startGame() {
    endRound();
    Arrays.fill(kept, 0);
    Arrays.fill(countByFace, 0);
    Arrays.fill(iconsByDish, 0);
    score = 0;
  }

  public void copy(Table other) {
    size = other.size;
    System.arraycopy(other.printed, 0, printed, 0, size);
    System.arraycopy(other.faces, 0, faces, 0, size);
    System.arraycopy(other.partners, 0, partners, 0, size);
    System.arraycopy(other.kept, 0, kept, 0, Card.KINDS);
    System.arraycopy(other.countByFace, 0, countByFace, 0, Card.KINDS);
    System.arraycopy(other.iconsByDish, 0, iconsByDish, 0, Dish.KINDS);

    fromEarlierTurns = other.fromEarlierTurns;
    score = other.score;
    uramakiPoints = other.uramakiPoints;
    uramakiPrizesGone = other.uramakiPrizesGone;
    shown = other.shown;
    emptyWasabi = other.emptyWasabi;
  }

  /** All of the table, between two turns. */
  public TableView view() {
    return new TableView(
        score,
        uramakiPoints,
        uramakiPrizesGone,
        Card.listOf(Card.DESSERTS).stream()
            .flatMap(card -> Collections.nCopies(kept[card.index()], card).stream())
            .toList(),
        IntStream.range(0, size)
            .mapToObj(slot -> new TableView.Laid(printed[slot], faces[slot], partners[slot]))
            .toList());
  }

  /** Becomes the table of a {@link #view}. */
  public void restore(TableView view) {
    startGame();
    score = view.score();
    uramakiPoints = view.uramakiPoints();
    uramakiPrizesGone = view.uramakiPrizesGone();
    view.kept().forEach(this::keep);
    view.laid().forEach(card -> append(card.printed(), card.face(), card.partner()));
    endTurn();
  }

  private boolean isEmptyWasabi(int slot) {
    return faces[slot] == Card.WASABI && partners[slot] == ALONE;
  }

  private void append(Card card, Card face, int partner) {
    printed[size] = card;
    faces[size] = face;
    partners[size] = partner;
    add(size++);
  }

  private void add(int slot) {
    recount(slot, 1);
    shown |= faces[slot].bit();
  }

  private void subtract(int slot) {
    recount(slot, -1);
    if (count(faces[slot]) == kept[faces[slot].index()]) {
      shown &= ~faces[slot].bit();
    }
  }

  private void recount(int slot, int change) {
    Card face = faces[slot];
    countByFace[face.index()] += change;
    iconsByDish[face.dish().index()] += change * face.icons();

    emptyWasabi += isEmptyWasabi(slot) ? change : 0;
  }
}
