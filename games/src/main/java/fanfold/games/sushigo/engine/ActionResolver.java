package fanfold.games.sushigo.engine;

import fanfold.games.sushigo.engine.Game.Act;
import fanfold.games.sushigo.engine.Question.Kind;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.table.Table;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Carries out the effects of cards, from the reveal until the hands are passed. */
final class ActionResolver {
  /**
   * The rulebook resolves actions by the numbers printed on the cards: chopsticks, then spoons,
   * menus and takeout boxes, which is also their order in {@link Card}. Copies of a card are not
   * told apart here, so a random lot decides between them.
   */
  private record Action(Card card, int lot, Seat seat, Card wanted) {
    static final Comparator<Action> SEQUENCE =
        Comparator.comparing(Action::card)
            .thenComparingInt(Action::lot)
            .thenComparingInt(action -> action.seat.number);
  }

  private static final int MENU_CHOICES = 4;

  private final Position position;
  private final Seat[] seats;
  private final GameListener listener;
  private final Rulebook rules;
  private final Queue<Action> waiting = new PriorityQueue<>(Action.SEQUENCE);
  private final Hand menu = new Hand();
  private int misoSoups;

  ActionResolver(Position position, Seat[] seats, GameListener listener, Rulebook rules) {
    this.position = position;
    this.seats = seats;
    this.listener = listener;
    this.rules = rules;
  }

  void declare(Seat seat, Card card, Card wanted) {
    waiting.add(new Action(card, position.random().below(Integer.MAX_VALUE), seat, wanted));
  }

  /** Moves a seat's pick from its hand to its table. */
  void reveal(Seat seat) {
    Hand hand = position.hand(seat.number);
    listener.onPick(hand, hand.at(seat.place));
    lay(seat, hand.remove(seat.place), seat.face);
  }

  /**
   * Resolves actions until one has a question. After the last, it discards this turn's miso soups,
   * if there are several.
   */
  @Nullable Question resolve() {
    while (!waiting.isEmpty()) {
      Action action = waiting.remove();
      Question question =
          switch (action.card) {
            case CHOPSTICKS ->
                position.rules().chopsticks() == Rules.Chopsticks.AFTER_REVEAL
                    ? new Question(Kind.SECOND_CARD_AGAIN, action.seat.number, action.wanted)
                    : takeSecondCard(action.seat, action.wanted);
            case SPOON -> useSpoon(action.seat, action.wanted);
            case MENU -> drawMenu(action.seat);
            default -> {
              useTakeoutBox(action.seat);
              yield null;
            }
          };
      if (question != null) {
        return question;
      }
    }
    if (misoSoups > 1) {
      for (Seat seat : seats) {
        discardAll(seat, Card.MISO_SOUP, seat.table.fromEarlierTurns(), Act.DISCARDS);
      }
    }
    misoSoups = 0;
    return null;
  }

  /** Takes over the actions that wait. What a rival of the viewer wants is drawn afresh. */
  void copyFor(ActionResolver real, int viewer) {
    misoSoups = real.misoSoups;
    menu.copy(real.menu);
    for (Action action : real.waiting) {
      int number = action.seat.number;
      List<Card> possible =
          number == viewer
              ? List.of(action.wanted)
              : Card.listOf(
                  action.card == Card.CHOPSTICKS
                      ? position.hand(number).kinds()
                      : rules.allKinds());
      declare(seats[number], action.card, possible.get(position.random().below(possible.size())));
    }
  }

  /** Discards the cards that show this face, from one slot on. */
  void discardAll(Seat seat, Card face, int firstSlot, Act act) {
    int slot = firstSlot;
    while (slot < seat.table.size()) {
      if (seat.table.face(slot) == face) {
        discard(seat, slot, act);
      } else {
        slot++;
      }
    }
  }

  private void discard(Seat seat, int slot, Act act) {
    listener.onEvent(seat.number, act, seat.table.printed(slot));
    seat.table.remove(slot);
  }

  void lay(Seat seat, Card card, Card face) {
    if (!face.staysOnTable()) {
      listener.onEvent(seat.number, Act.DISCARDS, card);
      // A special order with nothing to copy has no effect.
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

  @Nullable Question takeSecondCard(Seat seat, Card card) {
    listener.onEvent(seat.number, Act.ALSO_TAKES, card);
    return exchange(seat, Card.CHOPSTICKS, position.hand(seat.number), card);
  }

  /**
   * Asks each other seat in turn for the wanted card. For onigiri and fruit, any card of the dish
   * will do.
   */
  private @Nullable Question useSpoon(Seat seat, Card wanted) {
    long named = wanted.dish().ranksAsOne() ? Card.setOf(wanted.dish()) : wanted.bit();
    for (int left = 1; left < seats.length; left++) {
      Hand hand = position.hand(position.leftOf(seat.number, left));
      long matches = hand.kinds() & named;
      if (matches != 0) {
        listener.onEvent(seat.number, Act.SPOONS, Card.firstOf(matches));
        return exchange(seat, Card.SPOON, hand, Card.firstOf(matches));
      }
    }
    listener.onEvent(seat.number, Act.ASKS_IN_VAIN_FOR, wanted);
    discard(seat, seat.table.slotOf(Card.SPOON), Act.DISCARDS);
    return null;
  }

  /** Lays a card from a hand, and puts the chopsticks or the spoon into that hand. */
  private @Nullable Question exchange(Seat seat, Card utensil, Hand hand, Card card) {
    hand.remove(hand.placeOf(card));
    int slot = seat.table.slotOf(utensil);
    hand.add(seat.table.printed(slot));
    seat.table.remove(slot);
    return layOrAsk(seat, card);
  }

  private @Nullable Question layOrAsk(Seat seat, Card card) {
    if (seat.mayCopy(card)) {
      return new Question(Kind.LATE_COPY, seat);
    }
    lay(seat, card, card);
    return null;
  }

  /** Any cards that are on the menu go back first. */
  @Nullable Question drawMenu(Seat seat) {
    menu.returnTo(position.drawPile());
    menu.deal(position.drawPile(), Math.min(MENU_CHOICES, position.drawPile().size()));
    if (onTheMenu() != 0) {
      return new Question(Kind.ORDER, seat);
    }
    menu.returnTo(position.drawPile());
    return null;
  }

  /** The set of kinds that can be ordered. */
  long onTheMenu() {
    return menu.kinds() & ~Card.MENU.bit();
  }

  @Nullable Question order(Seat seat, Card card) {
    menu.remove(menu.placeOf(card));
    menu.returnTo(position.drawPile());
    listener.onEvent(seat.number, Act.ORDERS, card);
    return layOrAsk(seat, card);
  }

  /**
   * Every player turns over, oldest first, each card of an earlier turn that is worth more face
   * down, except desserts.
   */
  private void useTakeoutBox(Seat seat) {
    Table table = seat.table;
    int points = rules.eachRound().points(table);
    for (int slot = 0; slot < table.fromEarlierTurns(); slot++) {
      Card face = table.face(slot);
      if (face.isDessert()) {
        continue;
      }
      table.show(slot, Card.TURNED_OVER);
      int after = rules.eachRound().points(table);
      if (after > points) {
        points = after;
        listener.onEvent(seat.number, Act.TURNS_OVER, face);
      } else {
        table.show(slot, face);
      }
    }
  }
}
