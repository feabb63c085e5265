package fanfold.games.sushigo.referee;

import fanfold.games.sushigo.referee.Game.Act;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Dish;
import fanfold.games.sushigo.rules.Rules;
import java.util.Arrays;
import java.util.List;

/** What cards do when they are laid or used, from the reveal until the hands are passed. */
final class Actions {
  private static final int MENU_CHOICES = 4;
  private static final long NEVER_LAID =
      Card.setOf(List.of(Card.MENU, Card.TAKEOUT_BOX, Card.SPECIAL_ORDER));
  private static final long[] VARIANTS =
      Arrays.stream(Dish.values()).mapToLong(dish -> Card.setOf(dish.cards())).toArray();

  private final Position position;
  private final Player[] players;
  private final Witness witness;
  private final Greedy appraiser;
  private final int turnedOverWorth;
  private final Agenda agenda = new Agenda();
  private final int[] drawn = new int[MENU_CHOICES];
  private int misoSoups;

  Actions(Position position, Player[] players, Witness witness) {
    this.position = position;
    this.players = players;
    this.witness = witness;
    appraiser = new Greedy(position.rules());
    turnedOverWorth = appraiser.gain(Card.TURNED_OVER, position, 0);
  }

  /** Menus and takeout boxes act and go, as does a special order with nothing to copy. */
  static boolean isNeverLaid(Card face) {
    return (face.bit() & NEVER_LAID) != 0;
  }

  /** What a card will count as: a special order copies one laid earlier in the round, if any. */
  Card faceOf(int seat, Card card) {
    long originals = card == Card.SPECIAL_ORDER ? position.table(seat).faces() : 0;
    return originals == 0 ? card : players[seat].choose(position, seat, originals);
  }

  void declare(int seat, Card card, Card wanted) {
    agenda.add(card, position.whim(), seat, wanted);
  }

  void lay(int seat, Card card, Card face) {
    if (isNeverLaid(face)) {
      witness.sees(seat, Act.DISCARDS, card);
      if (face != Card.SPECIAL_ORDER) {
        declare(seat, card, card);
      }
      return;
    }
    if (face != card) {
      witness.sees(seat, Act.COPIES, face);
    }
    misoSoups += face == Card.MISO_SOUP ? 1 : 0;
    position.table(seat).lay(card, face);
  }

  /** Carries out the turn's actions. Then, if it brought several miso soups, they all go. */
  void resolve() {
    while (agenda.advance()) {
      int seat = agenda.seat();
      switch (agenda.card()) {
        case CHOPSTICKS -> useChopsticks(seat, agenda.wanted());
        case SPOON -> useSpoon(seat, agenda.wanted());
        case MENU -> orderFromMenu(seat);
        default -> takeOut(seat);
      }
    }
    for (int seat = 0; misoSoups > 1 && seat < players.length; seat++) {
      Table table = position.table(seat);
      discard(seat, table.slotsOf(Dish.MISO_SOUP) & ~table.earlierSlots(), Act.DISCARDS);
    }
    misoSoups = 0;
  }

  void discard(int seat, int slots, Act act) {
    for (int rest = slots; rest != 0; rest &= rest - 1) {
      witness.sees(seat, act, position.table(seat).remove(Table.first(rest)));
    }
  }

  private void useChopsticks(int seat, Card planned) {
    boolean late = position.rules().chopsticks() == Rules.Chopsticks.AFTER_REVEAL;
    Card card = late ? players[seat].reconsider(position, seat, planned) : planned;
    witness.sees(seat, Act.ALSO_TAKES, card);
    exchange(seat, Dish.CHOPSTICKS, position.hand(seat), card);
  }

  /** Names a card, or its dish where the variants rank as one, and asks each seat in turn. */
  private void useSpoon(int seat, Card wish) {
    long named = wish.dish().ranksAsOne() ? VARIANTS[wish.dish().index()] : wish.bit();
    for (int left = 1; left < players.length; left++) {
      Hand hand = position.hand((seat + left) % players.length);
      if ((hand.kinds() & named) != 0) {
        Card card = Card.firstOf(hand.kinds() & named);
        witness.sees(seat, Act.SPOONS, card);
        exchange(seat, Dish.SPOON, hand, card);
        return;
      }
    }
    witness.sees(seat, Act.ASKS_IN_VAIN_FOR, wish);
    discard(seat, Integer.lowestOneBit(position.table(seat).slotsOf(Dish.SPOON)), Act.DISCARDS);
  }

  private void exchange(int seat, Dish tool, Hand hand, Card card) {
    Table table = position.table(seat);
    hand.remove(card);
    hand.add(table.remove(Table.first(table.slotsOf(tool))));
    lay(seat, card, faceOf(seat, card));
  }

  private void orderFromMenu(int seat) {
    int looked = Math.min(MENU_CHOICES, position.stock().size());
    long choices = 0;
    for (int i = 0; i < looked; i++) {
      drawn[i] = position.stock().draw().index();
      choices |= Card.of(drawn[i]).bit() & ~Card.MENU.bit();
    }
    Card chosen = choices == 0 ? null : players[seat].choose(position, seat, choices);
    for (int i = 0; i < looked; i++) {
      Card card = Card.of(drawn[i]);
      if (card == chosen) {
        chosen = null;
        witness.sees(seat, Act.ORDERS, card);
        lay(seat, card, faceOf(seat, card));
      } else {
        position.stock().putBack(card);
      }
    }
  }

  /** Everybody turns over, newest first, each card but a dessert that is worth more face down. */
  private void takeOut(int seat) {
    Table table = position.table(seat);
    for (int rest = table.earlierSlots(); rest != 0; rest ^= Integer.highestOneBit(rest)) {
      int slot = Table.first(Integer.highestOneBit(rest));
      Card face = table.face(slot);
      if (face != Card.TURNED_OVER && !face.dish().isDessert()) {
        int before = appraiser.pointsTouchedBy(face, position, seat);
        table.turn(slot);
        if (appraiser.pointsTouchedBy(face, position, seat) + turnedOverWorth > before) {
          witness.sees(seat, Act.TURNS_OVER, face);
        } else {
          table.turn(slot);
        }
      }
    }
  }
}
