package fanfold.games.sushigo.random;

import fanfold.core.Block;
import fanfold.core.Draws;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Rules;
import java.util.ArrayList;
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
  private final boolean reshuffles;
  private final int[] dessertsAdded;
  private final byte[] allDesserts;
  private final byte[] mainDeck;
  private final byte[] desserts;
  private final byte[] inCirculation;
  private final byte[] cards;
  private final SplitMix64 roundSeeds = new SplitMix64();
  private final SplitMix64 random = new SplitMix64();

  private int dessertsLeft;
  private int circulating;
  private int size;
  private boolean stacked;

  public DrawPile(Rules rules) {
    reshuffles = rules.reshuffles();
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

  private DrawPile(DrawPile like) {
    reshuffles = like.reshuffles;
    dessertsAdded = like.dessertsAdded;
    allDesserts = like.allDesserts;
    mainDeck = like.mainDeck;
    desserts = new byte[like.desserts.length];
    inCirculation = new byte[like.cards.length];
    cards = new byte[like.cards.length];
  }

  /** A new pile for the same rules. */
  public DrawPile blank() {
    return new DrawPile(this);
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
    stacked = false;
    circulating = mainDeck.length;
    System.arraycopy(mainDeck, 0, inCirculation, 0, circulating);
    dessertsLeft = desserts.length;
    System.arraycopy(allDesserts, 0, desserts, 0, dessertsLeft);
  }

  public void startRound(int round) {
    if (stacked || (round > 0 && !reshuffles)) {
      return;
    }
    // Reseed each round, so that its deal does not depend on how many draws the last round used.
    random.restart(roundSeeds.nextLong());
    for (int added = Math.min(dessertsAdded[round], dessertsLeft); added > 0; added--) {
      inCirculation[circulating++] = takeRandom(desserts, dessertsLeft--);
    }
    size = circulating;
    System.arraycopy(inCirculation, 0, cards, 0, size);
  }

  /** The cards of the pile, and the desserts that have not been added to it. */
  public List<Card> undealt() {
    return Stream.concat(listOf(cards, size).stream(), listOf(desserts, dessertsLeft).stream())
        .toList();
  }

  /** The cards that have left the pile and will be shuffled back, unless a player keeps them. */
  public List<Card> returning() {
    List<Card> returning = new ArrayList<>(listOf(inCirculation, reshuffles ? circulating : 0));
    listOf(cards, size).forEach(returning::remove);
    return returning;
  }

  /**
   * Goes to the middle of a round, given what {@link #undealt} and {@link #returning} say there.
   * Which of the desserts have been added is left to {@link #shuffle}.
   */
  public void restore(int round, List<Card> undealt, List<Card> returning) {
    int addedSoFar = Arrays.stream(dessertsAdded).limit(round + 1L).sum();
    stacked = false;
    size = dessertsLeft = 0;
    for (Card card : undealt) {
      if (reshuffles && card.isDessert() && dessertsLeft < desserts.length - addedSoFar) {
        desserts[dessertsLeft++] = (byte) card.index();
      } else {
        putBack(card);
      }
    }
    circulating = size;
    System.arraycopy(cards, 0, inCirculation, 0, size);
    returning.forEach(card -> inCirculation[circulating++] = (byte) card.index());
  }

  public int size() {
    return size;
  }

  public Card draw() {
    return Card.of(stacked ? cards[--size] : takeRandom(cards, size--));
  }

  /** Draws one copy of this very card, if the pile has any. */
  public boolean take(Card card) {
    for (int place = 0; place < size; place++) {
      if (cards[place] == card.index()) {
        cards[place] = cards[--size];
        return true;
      }
    }
    return false;
  }

  public void putBack(Card card) {
    cards[size++] = (byte) card.index();
  }

  /** Keeps one copy of a card out of later rounds. The other cards stay in their sequence. */
  public void retire(Card card) {
    for (int place = reshuffles ? circulating - 1 : -1; place >= 0; place--) {
      if (inCirculation[place] == card.index()) {
        System.arraycopy(inCirculation, place + 1, inCirculation, place, --circulating - place);
        return;
      }
    }
  }

  /** Becomes a copy of another pile. Later draws come from the seed. */
  public void copy(DrawPile other, long seed) {
    size = other.size;
    System.arraycopy(other.cards, 0, cards, 0, size);
    dessertsLeft = other.dessertsLeft;
    System.arraycopy(other.desserts, 0, desserts, 0, dessertsLeft);
    circulating = other.circulating;
    System.arraycopy(other.inCirculation, 0, inCirculation, 0, circulating);
    stacked = false;
    random.restart(seed);
    roundSeeds.restart(~seed);
  }

  /** Forgets what no player can know: the sequence of the cards, and which desserts were added. */
  public void shuffle() {
    sort(cards, size);
    int added = 0;
    for (int place = size - 1; place >= 0 && reshuffles; place--) {
      if (Card.of(cards[place]).isDessert()) {
        retire(Card.of(cards[place]));
        desserts[dessertsLeft++] = cards[place];
        cards[place] = cards[--size];
        added++;
      }
    }
    sort(desserts, dessertsLeft);
    for (; added > 0; added--) {
      cards[size++] = inCirculation[circulating++] = takeRandom(desserts, dessertsLeft--);
    }
  }

  private static List<Card> listOf(byte[] pile, int size) {
    return IntStream.range(0, size).mapToObj(place -> Card.of(pile[place])).toList();
  }

  /**
   * A counting sort over the kinds of card. {@code Arrays.sort} would count all 256 values of a
   * byte.
   */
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
