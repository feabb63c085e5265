package fanfold.games.sushigo.engine;

import fanfold.games.sushigo.engine.Game.Act;
import fanfold.games.sushigo.players.GreedyPlayer;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Dish;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Scoring;
import fanfold.games.sushigo.table.Table;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Plays turns: all seats pick in secret, the picks are revealed, actions are resolved, and the
 * hands are passed.
 */
public final class TurnRunner {
  private static final Scoring.Uramaki NO_URAMAKI = new Scoring.Uramaki(1, List.of());

  private final Position position;
  private final Seat[] seats;
  private final Seat first;
  private final GameListener listener;
  private final ActionResolver actions;
  private final Scoring.Uramaki uramaki;
  private final boolean usesChopsticks;
  private final long utensils;
  private final boolean hasSpecialOrder;
  private final long allKinds;

  /** Everybody plays greedily until another player is {@linkplain #seat seated}. */
  public TurnRunner(Position position, GameListener listener) {
    this.position = position;
    this.listener = listener;
    Rules rules = position.rules();
    GreedyPlayer greedy = new GreedyPlayer(rules);
    seats =
        IntStream.range(0, rules.players())
            .mapToObj(number -> new Seat(position, number, greedy))
            .toArray(Seat[]::new);
    first = seats[0];
    for (int number = 1; number < seats.length; number++) {
      seats[number - 1].next = seats[number];
    }
    actions = new ActionResolver(position, seats, listener);
    uramaki =
        rules.scoring().stream()
            .filter(Scoring.Uramaki.class::isInstance)
            .map(Scoring.Uramaki.class::cast)
            .findAny()
            .orElse(NO_URAMAKI);
    usesChopsticks = rules.usesChopsticks();
    allKinds = Card.setOf(rules.cards());
    utensils = allKinds & ((usesChopsticks ? Card.CHOPSTICKS.bit() : 0) | Card.SPOON.bit());
    hasSpecialOrder = rules.has(Card.SPECIAL_ORDER);
    IntStream.range(0, seats.length).forEach(number -> seat(number, greedy));
  }

  public void seat(int number, Player player) {
    seats[number].player = player;
    seats[number].utensils = player.takesSecondCards() ? utensils : 0;
  }

  public void finishRound() {
    for (int turns = position.cardsInHand(); turns > 0; turns--) {
      play();
    }
  }

  public void play() {
    for (Seat seat = first; seat != null; seat = seat.next) {
      commit(seat);
    }
    listener.onPicks(seats);
    int mostUramaki = 0;
    for (Seat seat = first; seat != null; seat = seat.next) {
      actions.reveal(seat);
      mostUramaki = Math.max(mostUramaki, seat.table.icons(Dish.URAMAKI));
    }
    // An action can lay an uramaki too.
    if (actions.resolve() || mostUramaki >= uramaki.goal()) {
      awardUramakiPrizes();
    }
    position.pass();
    listener.onTurnEnd(position);
  }

  /** Records a seat's pick without changing the position, so that later seats cannot see it. */
  private void commit(Seat seat) {
    Hand hand = seat.hand;
    seat.place = seat.player.pick(position, seat.number, hand);
    if (hasSpecialOrder && hand.indexAt(seat.place) == Card.SPECIAL_ORDER.index()) {
      seat.original = actions.faceOf(seat, Card.SPECIAL_ORDER);
    }
    // The first test is the same for every seat, so the JIT can move it out of the loop.
    if (utensils != 0 && (seat.table.faces() & seat.utensils) != 0 && hand.size() > 1) {
      considerSecondCard(seat);
    }
  }

  /**
   * Decides whether to use chopsticks or else a spoon, as if the first card were already laid. A
   * seat may use only one of them in a turn.
   */
  private void considerSecondCard(Seat seat) {
    boolean chopsticks = usesChopsticks && seat.table.count(Card.CHOPSTICKS) > 0;
    boolean spoon = seat.table.count(Card.SPOON) > 0;
    seat.table.lay(seat.pick(), seat.face());
    if (!(chopsticks && declareChopsticks(seat)) && spoon) {
      declareSpoon(seat);
    }
    seat.table.takeBack();
  }

  /** Uses chopsticks if the best remaining card ranks above chopsticks. */
  private boolean declareChopsticks(Seat seat) {
    long left = seat.hand.kindsBesides(seat.place);
    Card second = seat.player.chooseSecond(position, seat.number, left | Card.CHOPSTICKS.bit());
    if (second == Card.CHOPSTICKS) {
      return false;
    }
    if (second == Card.WASABI && seat.pick().dish() == Dish.NIGIRI) {
      // Swap the two cards, so that the nigiri lands on the wasabi.
      second = seat.pick();
      seat.place = seat.hand.placeOf(Card.WASABI);
    }
    actions.declare(seat, Card.CHOPSTICKS, second);
    return true;
  }

  /** Uses a spoon to ask for the best card of all, unless that is the spoon. */
  private void declareSpoon(Seat seat) {
    Card wanted = seat.player.chooseToAskFor(position, seat.number, allKinds);
    if (wanted != Card.SPOON) {
      actions.declare(seat, Card.SPOON, wanted);
    }
  }

  private void awardUramakiPrizes() {
    Table table = first.table;
    while (table.uramakiPrizesGone() < uramaki.prizes().size()) {
      int most = Math.max(table.icons(Dish.URAMAKI), table.mostRivalIcons(Dish.URAMAKI));
      if (most < uramaki.goal()) {
        return;
      }
      award(uramaki.prizeAfter(table.uramakiPrizesGone()), most);
    }
  }

  /**
   * Awards a prize to each seat with so many icons. Tied seats get all of it, and each use one up.
   */
  private void award(int prize, int icons) {
    for (Seat seat : seats) {
      if (seat.table.icons(Dish.URAMAKI) == icons) {
        seat.table.claimUramaki(prize);
        actions.discard(seat, Card.URAMAKI_3, seat.table.slots(), Act.CASHES_IN);
        actions.discard(seat, Card.URAMAKI_4, seat.table.slots(), Act.CASHES_IN);
        actions.discard(seat, Card.URAMAKI_5, seat.table.slots(), Act.CASHES_IN);
      }
    }
  }
}
