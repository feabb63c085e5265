package fanfold.games.sushigo.engine;

import fanfold.games.sushigo.random.DrawPile;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Dish;
import fanfold.games.sushigo.rules.Rules;
import java.util.Arrays;
import java.util.List;

/**
 * A hand of cards, in no particular order. A card's position in it, from 0, is its <em>place</em>.
 */
public final class Hand {
  private final Card[] cards = new Card[Rules.MAX_HAND_SIZE];
  private int size;

  public int size() {
    return size;
  }

  public Card at(int place) {
    return cards[place];
  }

  public int count(Card card) {
    int count = 0;
    for (int place = 0; place < size; place++) {
      count += cards[place] == card ? 1 : 0;
    }
    return count;
  }

  public int count(Dish dish) {
    int count = 0;
    for (int place = 0; place < size; place++) {
      count += cards[place].dish() == dish ? 1 : 0;
    }
    return count;
  }

  /** The set of kinds that it holds. */
  public long kinds() {
    long kinds = 0;
    for (int place = 0; place < size; place++) {
      kinds |= cards[place].bit();
    }
    return kinds;
  }

  /** The set of kinds that it holds once this card is taken. */
  public long kindsBesides(Card taken) {
    return count(taken) == 1 ? kinds() & ~taken.bit() : kinds();
  }

  /** The first place that holds this card, which must be in the hand. */
  public int placeOf(Card card) {
    int place = 0;
    while (cards[place] != card) {
      place++;
    }
    return place;
  }

  /** Its cards, sorted. */
  public List<Card> cards() {
    return Arrays.stream(cards, 0, size).sorted().toList();
  }

  /** The same as {@code cards().get(index)}, without sorting. */
  public Card inSortedOrder(int index) {
    long rest = kinds();
    for (int passed = count(Card.firstOf(rest));
        passed <= index;
        passed += count(Card.firstOf(rest))) {
      rest &= rest - 1;
    }
    return Card.firstOf(rest);
  }

  /** This hand if it has no other kinds than these, and otherwise a copy without the others. */
  Hand only(long kinds) {
    if ((kinds() & ~kinds) == 0) {
      return this;
    }
    Hand rest = new Hand();
    cards().stream().filter(card -> (card.bit() & kinds) != 0).forEach(rest::add);
    return rest;
  }

  public void add(Card card) {
    cards[size++] = card;
  }

  /** Removes the card at a place. The last card takes its place. */
  public Card remove(int place) {
    Card card = cards[place];
    cards[place] = cards[--size];
    return card;
  }

  /** Replaces its cards with so many from the pile. */
  public void deal(DrawPile drawPile, int count) {
    size = 0;
    while (size < count) {
      add(drawPile.draw());
    }
  }

  public void returnTo(DrawPile drawPile) {
    while (size > 0) {
      drawPile.putBack(cards[--size]);
    }
  }

  public void copy(Hand other) {
    size = other.size;
    System.arraycopy(other.cards, 0, cards, 0, size);
  }
}
