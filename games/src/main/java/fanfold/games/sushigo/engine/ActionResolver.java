package fanfold.games.sushigo.engine;

import fanfold.games.sushigo.engine.Game.Act;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Dish;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.table.Table;
import java.util.Arrays;
import java.util.List;

/** Carries out the effects of cards, from the reveal until the hands are passed. */
public final class ActionResolver {
  private static final int MENU_CHOICES = 4;
  private static final long NEVER_LAID =
      Card.setOf(List.of(Card.MENU, Card.TAKEOUT_BOX, Card.SPECIAL_ORDER));
  private static final long[] CARDS_BY_DISH =
      Arrays.stream(Dish.values()).mapToLong(dish -> Card.setOf(dish.cards())).toArray();

  private final Position position;
  private final Seat[] seats;
  private final GameListener listener;
  private final TakeoutBox takeoutBox;
  private final ActionQueue queue = new ActionQueue();
  private final Hand menu = new Hand();
  private int misoSoups;

  public ActionResolver(Position position, Seat[] seats, GameListener listener) {
    this.position = position;
    this.seats = seats;
    this.listener = listener;
    takeoutBox = new TakeoutBox(position.rules(), listener);
  }

  /**
   * Whether a card is discarded instead of laid. That holds for menus and takeout boxes, and for a
   * special order with nothing to copy.
   */
  public static boolean isNeverLaid(int card) {
    return (NEVER_LAID >> card & 1) == 1;
  }

  /** The card that this one counts as. A special order copies a card laid earlier in the round. */
  public Card faceOf(Seat seat, Card card) {
    long originals = card == Card.SPECIAL_ORDER ? seat.table.faces() : 0;
    return originals == 0 ? card : seat.player.choose(position, seat.number, originals);
  }

  public void declare(Seat seat, Card card, Card wanted) {
    queue.add(card, position.random(), seat.number, wanted);
  }

  /** Moves a seat's pick from its hand to its table. */
  public void reveal(Seat seat) {
    int card = seat.hand.remove(seat.place);
    seat.laidEarlier = seat.table.laid();
    if (isNeverLaid(card)) {
      Card pick = Card.of(card);
      lay(seat, pick, pick == Card.SPECIAL_ORDER ? seat.original : pick);
    } else {
      misoSoups += (int) (Card.MISO_SOUP.bit() >> card & 1);
      seat.table.lay(card);
    }
  }

  /**
   * Resolves the queued actions, and returns whether there were any. It also discards this turn's
   * miso soups if there are several.
   */
  public boolean resolve() {
    boolean acted = false;
    while (queue.advance()) {
      acted = true;
      Seat seat = seats[queue.seat()];
      switch (queue.card()) {
        case CHOPSTICKS -> useChopsticks(seat, queue.wanted());
        case SPOON -> useSpoon(seat, queue.wanted());
        case MENU -> orderFromMenu(seat);
        default -> takeoutBox.play(seat);
      }
    }
    if (misoSoups > 1) {
      for (Seat seat : seats) {
        discard(seat, Card.MISO_SOUP, ~seat.earlierSlots(), Act.DISCARDS);
      }
    }
    misoSoups = 0;
    return acted;
  }

  /** Discards the cards with this face that lie in some slots. */
  public void discard(Seat seat, Card face, int among, Act act) {
    int slots = seat.table.slotsOf(face) & among;
    listener.onDiscard(seat, act, slots);
    seat.table.remove(face, slots);
  }

  private void lay(Seat seat, Card card, Card face) {
    if (isNeverLaid(face.index())) {
      listener.onEvent(seat.number, Act.DISCARDS, card);
      if (face != Card.SPECIAL_ORDER) {
        declare(seat, card, card);
      }
      return;
    }
    if (face != card) {
      listener.onEvent(seat.number, Act.COPIES, face);
    }
    misoSoups += face == Card.MISO_SOUP ? 1 : 0;
    seat.table.lay(card, face);
  }

  private void useChopsticks(Seat seat, Card planned) {
    boolean afterReveal = position.rules().chopsticks() == Rules.Chopsticks.AFTER_REVEAL;
    Card card =
        afterReveal ? seat.player.chooseAfterReveal(position, seat.number, planned) : planned;
    listener.onEvent(seat.number, Act.ALSO_TAKES, card);
    exchange(seat, Card.CHOPSTICKS, seat.hand, card);
  }

  /**
   * Asks each other seat in turn for the wanted card. For onigiri and fruit, any card of the dish
   * will do.
   */
  private void useSpoon(Seat seat, Card wanted) {
    long named = wanted.dish().ranksAsOne() ? CARDS_BY_DISH[wanted.dish().index()] : wanted.bit();
    for (int left = 1; left < seats.length; left++) {
      Hand hand = seats[(seat.number + left) % seats.length].hand;
      long matches = hand.kinds() & named;
      if (matches != 0) {
        listener.onEvent(seat.number, Act.SPOONS, Card.firstOf(matches));
        exchange(seat, Card.SPOON, hand, Card.firstOf(matches));
        return;
      }
    }
    listener.onEvent(seat.number, Act.ASKS_IN_VAIN_FOR, wanted);
    discard(seat, Card.SPOON, Integer.lowestOneBit(seat.table.slotsOf(Card.SPOON)), Act.DISCARDS);
  }

  private void exchange(Seat seat, Card utensil, Hand hand, Card card) {
    hand.remove(hand.placeOf(card));
    int slot = Table.first(seat.table.slotsOf(utensil));
    hand.add(seat.table.printed(slot));
    seat.table.remove(utensil, 1 << slot);
    lay(seat, card, faceOf(seat, card));
  }

  private void orderFromMenu(Seat seat) {
    menu.deal(position.drawPile(), Math.min(MENU_CHOICES, position.drawPile().size()));
    long choices = menu.kinds() & ~Card.MENU.bit();
    if (choices != 0) {
      Card card = seat.player.choose(position, seat.number, choices);
      menu.remove(menu.placeOf(card));
      listener.onEvent(seat.number, Act.ORDERS, card);
      lay(seat, card, faceOf(seat, card));
    }
    menu.returnTo(position.drawPile());
  }
}
