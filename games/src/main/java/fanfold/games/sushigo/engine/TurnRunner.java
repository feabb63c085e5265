package fanfold.games.sushigo.engine;

import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Dish;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Scoring;
import fanfold.games.sushigo.table.Table;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Plays turns: all seats pick in secret, the picks are revealed, actions are resolved, and the
 * hands are passed.
 */
public final class TurnRunner {
  private static final Player NOBODY =
      (_, seat, _) -> {
        throw new IllegalStateException("seat " + seat + " has no player");
      };
  private static final List<Card> URAMAKI = Dish.URAMAKI.cards();

  private final Position position;
  private final Seat[] seats;
  private final GameListener listener;
  private final ActionResolver actions;
  private final Scoring.@Nullable Uramaki uramaki;
  private final boolean usesChopsticks;
  private final long allKinds;

  /** Every seat needs a {@linkplain #seat player} before the first turn. */
  public TurnRunner(Position position, GameListener listener) {
    this.position = position;
    this.listener = listener;
    Rules rules = position.rules();
    seats =
        IntStream.range(0, rules.players())
            .mapToObj(number -> new Seat(number, position.table(number), NOBODY))
            .toArray(Seat[]::new);
    actions = new ActionResolver(position, seats, listener);
    uramaki = rules.uramaki().orElse(null);
    usesChopsticks = rules.usesChopsticks();
    allKinds = Card.setOf(rules.cards());
  }

  public void seat(int number, Player player) {
    seats[number].player = player;
  }

  /** Plays turns until the hands are empty. */
  public void finishRound() {
    while (position.cardsInHand() > 0) {
      play();
    }
  }

  public void play() {
    for (Seat seat : seats) {
      commit(seat);
    }
    for (Seat seat : seats) {
      actions.reveal(seat);
    }
    actions.resolve();
    if (uramaki != null) {
      awardPrizes(uramaki);
    }
    position.pass();
    listener.onTurnEnd(position);
  }

  /** Records a seat's pick without changing the position, so that later seats cannot see it. */
  private void commit(Seat seat) {
    Hand hand = position.hand(seat.number);
    seat.place = seat.player.pick(position, seat.number, hand);
    seat.face = actions.faceOf(seat, hand.at(seat.place));
    boolean chopsticks = usesChopsticks && seat.table.count(Card.CHOPSTICKS) > 0;
    boolean spoon = seat.table.count(Card.SPOON) > 0;
    if ((chopsticks || spoon) && hand.size() > 1 && seat.player.takesSecondCards()) {
      // It decides as if the first card were laid, and may use only one of the two in a turn.
      seat.table.lay(hand.at(seat.place), seat.face);
      if (!(chopsticks && declareChopsticks(seat, hand)) && spoon) {
        declareSpoon(seat);
      }
      seat.table.takeBack();
    }
  }

  /** Uses chopsticks, unless the player prefers them to every card that is left. */
  private boolean declareChopsticks(Seat seat, Hand hand) {
    Card first = hand.at(seat.place);
    long offered = hand.kindsBesides(first) | Card.CHOPSTICKS.bit();
    Card second = seat.player.chooseSecond(position, seat.number, offered);
    if (second == Card.CHOPSTICKS) {
      return false;
    }
    if (second == Card.WASABI && first.dish() == Dish.NIGIRI) {
      // Swap the two cards, so that the nigiri lands on the wasabi.
      second = first;
      seat.place = hand.placeOf(Card.WASABI);
      seat.face = Card.WASABI;
    }
    actions.declare(seat, Card.CHOPSTICKS, second);
    return true;
  }

  /** Uses a spoon to ask for a card, unless the player prefers the spoon. */
  private void declareSpoon(Seat seat) {
    Card wanted = seat.player.chooseToAskFor(position, seat.number, allKinds);
    if (wanted != Card.SPOON) {
      actions.declare(seat, Card.SPOON, wanted);
    }
  }

  /**
   * Each seat that has reached the goal claims the next prize, the most icons first, and discards
   * its uramaki. Tied seats each get the whole prize, and each use one up.
   */
  private void awardPrizes(Scoring.Uramaki rule) {
    Table any = seats[0].table;
    while (any.uramakiPrizesGone() < rule.prizes().size()) {
      int most = Math.max(any.icons(Dish.URAMAKI), any.mostRivalIcons(Dish.URAMAKI));
      if (most < rule.goal()) {
        return;
      }
      int prize = rule.prizeAfter(any.uramakiPrizesGone());
      for (Seat seat : seats) {
        if (seat.table.icons(Dish.URAMAKI) == most) {
          seat.table.claimUramaki(prize);
          URAMAKI.forEach(roll -> actions.discardAll(seat, roll, 0, Game.Act.CASHES_IN));
        }
      }
    }
  }
}
