package fanfold.games.sushigo.engine;

import fanfold.games.sushigo.engine.Question.Kind;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Dish;
import fanfold.games.sushigo.rules.Scoring;
import fanfold.games.sushigo.table.Table;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plays turns: all seats pick in secret, the picks are revealed, actions are resolved, and the
 * hands are passed. A step that needs a choice returns a {@link Question}, and {@link #answer} goes
 * on from there. So a turn can be played through, or one choice at a time.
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
  private final Rulebook rules;

  /** Every seat needs a {@linkplain #seat player} before the first turn. */
  public TurnRunner(Position position, GameListener listener) {
    this(position, listener, Rulebook.of(position.rules()));
  }

  TurnRunner(Position position, GameListener listener, Rulebook rules) {
    this.position = position;
    this.listener = listener;
    this.rules = rules;
    seats = new Seat[position.players()];
    Arrays.setAll(seats, number -> new Seat(number, position.table(number), NOBODY));
    actions = new ActionResolver(position, seats, listener, rules);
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
      settle(commit(seat, seat.player.pick(position, seat.number, position.hand(seat.number))));
    }
    settle(reveal());
  }

  Question pickOf(int seat) {
    return new Question(Kind.PICK, seats[seat]);
  }

  /** The set of kinds that answer a question. */
  long offered(Question question) {
    Seat seat = seats[question.seat()];
    Hand hand = position.hand(seat.number);
    return switch (question.kind()) {
      case PICK, SECOND_CARD_AGAIN -> hand.kinds();
      case COPY, LATE_COPY -> seat.table.faces();
      case SECOND_CARD -> hand.kindsBesides(hand.at(seat.place)) | Card.CHOPSTICKS.bit();
      case ASK_FOR -> rules.allKinds();
      case ORDER -> actions.onTheMenu();
    };
  }

  /** A player's answer, from this set of kinds. */
  Card ask(Player player, Question question, long kinds) {
    int number = question.seat();
    return switch (question.kind()) {
      case PICK -> {
        Hand hand = position.hand(number).only(kinds);
        yield hand.at(player.pick(position, number, hand));
      }
      case SECOND_CARD, ASK_FOR -> askForMore(player, question, kinds);
      case SECOND_CARD_AGAIN -> {
        Card card = player.chooseAfterReveal(position, number, question.card());
        yield (card.bit() & kinds) != 0 ? card : player.choose(position, number, kinds);
      }
      case COPY, ORDER, LATE_COPY -> player.choose(position, number, kinds);
    };
  }

  /**
   * Returns the next question. There is none once the seat's secret choices are made, or after the
   * reveal once the turn is over.
   */
  @Nullable Question answer(Question question, Card card) {
    Seat seat = seats[question.seat()];
    return switch (question.kind()) {
      case PICK -> commit(seat, position.hand(seat.number).placeOf(card));
      case COPY -> show(seat, card);
      case SECOND_CARD -> declareChopsticks(seat, card);
      case ASK_FOR -> declareSpoon(seat, card);
      case SECOND_CARD_AGAIN -> resolve(actions.takeSecondCard(seat, card));
      case ORDER -> resolve(actions.order(seat, card));
      case LATE_COPY -> {
        actions.lay(seat, Card.SPECIAL_ORDER, card);
        yield resolve(null);
      }
    };
  }

  /** Lays all picks, and goes on to the first question or the end of the turn. */
  @Nullable Question reveal() {
    for (Seat seat : seats) {
      actions.reveal(seat);
    }
    return resolve(null);
  }

  /**
   * Continues another runner's turn from after its reveal. This runner's position must be the
   * viewer's copy of the other's. Returns the open question.
   */
  @Nullable Question continueFrom(TurnRunner real, Question question, int viewer) {
    actions.copyFor(real.actions, viewer);
    return question.kind() == Kind.ORDER && question.seat() != viewer
        ? resolve(actions.drawMenu(seats[question.seat()]))
        : question;
  }

  private void settle(@Nullable Question first) {
    for (Question open = first; open != null; ) {
      open = answer(open, ask(seats[open.seat()].player, open, offered(open)));
    }
  }

  /** Records a seat's pick without changing the position, so that later seats cannot see it. */
  private @Nullable Question commit(Seat seat, int place) {
    seat.place = place;
    Card card = position.hand(seat.number).at(place);
    return seat.mayCopy(card) ? new Question(Kind.COPY, seat) : show(seat, card);
  }

  /** Settles what the pick counts as. A seat may use only one of chopsticks and a spoon. */
  private @Nullable Question show(Seat seat, Card face) {
    seat.face = face;
    boolean chopsticks = rules.usesChopsticks() && seat.table.count(Card.CHOPSTICKS) > 0;
    boolean spoon = seat.table.count(Card.SPOON) > 0;
    return (chopsticks || spoon)
            && position.hand(seat.number).size() > 1
            && seat.player.takesSecondCards()
        ? new Question(chopsticks ? Kind.SECOND_CARD : Kind.ASK_FOR, seat)
        : null;
  }

  /** The player decides as if the first card were laid. */
  private Card askForMore(Player player, Question question, long kinds) {
    Seat seat = seats[question.seat()];
    boolean chopsticks = question.kind() == Kind.SECOND_CARD;
    if (!player.takesSecondCards()) {
      return chopsticks ? Card.CHOPSTICKS : Card.SPOON;
    }
    seat.table.lay(position.hand(seat.number).at(seat.place), seat.face);
    Card card =
        chopsticks
            ? player.chooseSecond(position, seat.number, kinds)
            : player.chooseToAskFor(position, seat.number, kinds);
    seat.table.takeBack();
    return card;
  }

  private @Nullable Question declareChopsticks(Seat seat, Card second) {
    if (second == Card.CHOPSTICKS) {
      return seat.table.count(Card.SPOON) > 0 ? new Question(Kind.ASK_FOR, seat) : null;
    }
    Hand hand = position.hand(seat.number);
    Card first = hand.at(seat.place);
    // Swap a wasabi and a nigiri, so that the nigiri lands on the wasabi.
    boolean swaps = second == Card.WASABI && first.dish() == Dish.NIGIRI;
    if (swaps) {
      seat.place = hand.placeOf(Card.WASABI);
      seat.face = Card.WASABI;
    }
    actions.declare(seat, Card.CHOPSTICKS, swaps ? first : second);
    return null;
  }

  private @Nullable Question declareSpoon(Seat seat, Card wanted) {
    if (wanted != Card.SPOON) {
      actions.declare(seat, Card.SPOON, wanted);
    }
    return null;
  }

  /** Unless a question is open, resolves the actions that are left, and then ends the turn. */
  private @Nullable Question resolve(@Nullable Question open) {
    Question next = open != null ? open : actions.resolve();
    if (next == null) {
      if (rules.uramaki() != null) {
        awardPrizes(rules.uramaki());
      }
      position.pass();
      listener.onTurnEnd(position);
    }
    return next;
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
