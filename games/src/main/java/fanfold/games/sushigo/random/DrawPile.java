package fanfold.games.sushigo.random;

import fanfold.core.Block;
import fanfold.core.Draws;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Rules;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The undealt cards of a game. Without reshuffling, all rounds are dealt from one pile. With it,
 * the pile is rebuilt before each round, and some new desserts are added from a separate pile.
 */
public final class DrawPile {
  private final Rules rules;
  private final int[] dessertsAdded;
  private final byte[] allDesserts;
  private final byte[] mainDeck;
  private final byte[] desserts;
  private final byte[] inCirculation;
  private final byte[] cards;
  private final SplitMix64 roundSeeds = new SplitMix64();
  private final SplitMix64 random = new SplitMix64();
  // For each kind, the copies that leave circulation when the next round starts.
  private final int[] retiring = new int[Card.KINDS];
  private int retiringCards;
  private int dessertsLeft;
  private int circulating;
  private int size;
  private boolean stacked;

  public DrawPile(Rules rules) {
    this.rules = rules;
    List<Card> deck = rules.deck();
    Predicate<Card> isAddedLater = card -> rules.reshuffles() && card.isDessert();
    dessertsAdded =
        rules.reshuffles()
            ? rules.dessertsAdded().stream().mapToInt(Integer::intValue).toArray()
            : new int[] {0};
    allDesserts = indexesOf(deck.stream().filter(isAddedLater).toList());
    mainDeck = indexesOf(deck.stream().filter(isAddedLater.negate()).toList());
    desserts = new byte[allDesserts.length];
    inCirculation = new byte[deck.size()];
    cards = new byte[deck.size()];
  }

  /** The stream that gives each game of the block its seed, one draw for each game. */
  public static Draws seedsOf(Block block) {
    return block.draws("stock");
  }

  public static byte[] indexesOf(List<Card> cards) {
    byte[] indexes = new byte[cards.size()];
    IntStream.range(0, indexes.length).forEach(i -> indexes[i] = (byte) cards.get(i).index());
    return indexes;
  }

  /** Starts a game with a pile that is already shuffled. Cards are dealt from the array's end. */
  public void startGame(byte[] pile) {
    size = pile.length;
    System.arraycopy(pile, 0, cards, 0, size);
    stacked = true;
  }

  /** Starts a game in which each card is chosen at random when it is drawn. */
  public void startGame(long seed) {
    roundSeeds.restart(seed);
    Arrays.fill(retiring, 0);
    retiringCards = 0;
    circulating = mainDeck.length;
    System.arraycopy(mainDeck, 0, inCirculation, 0, circulating);
    dessertsLeft = desserts.length;
    System.arraycopy(allDesserts, 0, desserts, 0, dessertsLeft);
  }

  public void startRound(int round) {
    if (stacked || (round > 0 && !rules.reshuffles())) {
      return;
    }
    removeRetired();
    // Reseed each round, so that its deal does not depend on how many draws the last round used.
    random.restart(roundSeeds.nextLong());
    for (int added = dessertsAdded[round]; added > 0; added--) {
      inCirculation[circulating++] = takeRandom(desserts, dessertsLeft--);
    }
    size = circulating;
    System.arraycopy(inCirculation, 0, cards, 0, size);
  }

  /**
   * Starts a game in one of its rounds, without the cards that are known to be elsewhere.
   *
   * @param kept desserts that players took in earlier rounds
   * @param inPlay cards in this round's hands and on its tables
   */
  public void startInRound(long seed, int round, List<Card> kept, List<Card> inPlay) {
    startGame(seed);
    stacked = false;
    random.restart(roundSeeds.nextLong());
    int toAdd = Arrays.stream(dessertsAdded).limit(round + 1L).sum();
    for (Card card : Stream.concat(kept.stream(), inPlay.stream()).toList()) {
      if (remove(card, desserts, dessertsLeft)) {
        dessertsLeft--;
        toAdd--;
        inCirculation[circulating++] = (byte) card.index();
      }
    }
    for (; toAdd > 0; toAdd--) {
      inCirculation[circulating++] = takeRandom(desserts, dessertsLeft--);
    }
    kept.forEach(card -> circulating -= remove(card, inCirculation, circulating) ? 1 : 0);
    size = circulating;
    System.arraycopy(inCirculation, 0, cards, 0, size);
    inPlay.forEach(card -> size -= remove(card, cards, size) ? 1 : 0);
  }

  public int size() {
    return size;
  }

  public Card draw() {
    return Card.of(drawIndex());
  }

  /** Draws a card, and returns its {@link Card#index}. */
  public int drawIndex() {
    return stacked ? cards[--size] : takeRandom(cards, size--);
  }

  public void putBack(Card card) {
    cards[size++] = (byte) card.index();
  }

  /** Removes copies of the card with this index from later rounds, because players keep them. */
  public void retire(int card, int copies) {
    retiring[card] += copies;
    retiringCards += copies;
  }

  /** Copies another pile for the rest of this round. Later draws come from the seed. */
  public void copy(DrawPile other, long seed) {
    size = other.size;
    System.arraycopy(other.cards, 0, cards, 0, size);
    dessertsLeft = other.dessertsLeft;
    System.arraycopy(other.desserts, 0, desserts, 0, dessertsLeft);
    stacked = false;
    random.restart(seed);
  }

  /** Discards what no player can know: the sequence of the cards, and which desserts were added. */
  public void forgetHiddenOrder() {
    sort(cards, size);
    int added = 0;
    for (int i = size - 1; i >= 0 && rules.reshuffles(); i--) {
      if (Card.of(cards[i]).isDessert()) {
        desserts[dessertsLeft++] = cards[i];
        cards[i] = cards[--size];
        added++;
      }
    }
    sort(desserts, dessertsLeft);
    for (; added > 0; added--) {
      cards[size++] = takeRandom(desserts, dessertsLeft--);
    }
  }

  /**
   * Removes the last copies of each retiring card, and keeps the other cards in sequence. It has no
   * branch for each card, because the processor could not predict one.
   */
  private void removeRetired() {
    int place = circulating;
    int firstKept = circulating;
    while (retiringCards > 0 && place > 0) {
      byte card = inCirculation[--place];
      int removed = Math.min(1, retiring[card]);
      retiring[card] -= removed;
      retiringCards -= removed;
      inCirculation[firstKept - 1] = card;
      firstKept -= 1 - removed;
    }
    System.arraycopy(inCirculation, firstKept, inCirculation, place, circulating - firstKept);
    circulating -= firstKept - place;
  }

  /** A special order can make a table show more copies of a card than there are. */
  private static boolean remove(Card card, byte[] pile, int size) {
    for (int place = 0; place < size; place++) {
      if (pile[place] == card.index()) {
        pile[place] = pile[size - 1];
        return true;
      }
    }
    return false;
  }

  /** A counting sort. The library's counts all 256 values of a byte. */
  private static void sort(byte[] pile, int size) {
    int[] copies = new int[Card.KINDS];
    for (int place = 0; place < size; place++) {
      copies[pile[place]]++;
    }
    for (int card = 0, place = 0; place < size; place += copies[card++]) {
      Arrays.fill(pile, place, place + copies[card], (byte) card);
    }
  }

  private byte takeRandom(byte[] pile, int left) {
    int drawn = random.below(left);
    byte card = pile[drawn];
    pile[drawn] = pile[left - 1];
    return card;
  }
}
