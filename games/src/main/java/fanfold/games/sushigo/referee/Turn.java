package fanfold.games.sushigo.referee;

import fanfold.games.sushigo.referee.Game.Act;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Dish;
import fanfold.games.sushigo.rules.Scoring;
import org.jspecify.annotations.Nullable;

/** Plays turns: everybody picks unseen, the picks are shown, actions follow, and hands move on. */
final class Turn {
  private final Position position;
  private final Player[] players;
  private final Witness witness;
  private final Actions actions;
  private final Scoring.@Nullable Uramaki uramaki;
  private final boolean usesChopsticks;
  private final long wishes;
  // What each seat has committed to, by index: a card, and what a special order is to copy.
  private final int[] picks;
  private final int[] faces;

  /** The players may be replaced between games. */
  Turn(Position position, Player[] players, Witness witness) {
    this.position = position;
    this.players = players;
    this.witness = witness;
    actions = new Actions(position, players, witness);
    uramaki =
        position.rules().scoring().stream()
            .filter(Scoring.Uramaki.class::isInstance)
            .map(Scoring.Uramaki.class::cast)
            .findAny()
            .orElse(null);
    usesChopsticks = position.rules().usesChopsticks();
    wishes = Card.setOf(position.rules().cards());
    picks = new int[players.length];
    faces = new int[players.length];
  }

  void finishRound() {
    while (position.cardsInHand() > 0) {
      play();
    }
  }

  void play() {
    for (int seat = 0; seat < players.length; seat++) {
      commit(seat);
    }
    for (int seat = 0; seat < players.length; seat++) {
      Card pick = Card.of(picks[seat]);
      witness.picks(position, seat, pick);
      position.hand(seat).remove(pick);
      position.table(seat).startTurn();
      actions.lay(seat, pick, Card.of(faces[seat]));
    }
    actions.resolve();
    if (uramaki != null) {
      claimUramaki(uramaki);
    }
    position.pass();
    witness.turnEnded(position);
  }

  /** Leaves the position as it is, so that no later seat can tell what was picked. */
  private void commit(int seat) {
    Card pick = players[seat].pick(position, seat);
    Card face = actions.faceOf(seat, pick);
    picks[seat] = pick.index();
    faces[seat] = face.index();
    Table table = position.table(seat);
    boolean chopsticks = usesChopsticks && table.count(Card.CHOPSTICKS) > 0;
    boolean spoon = table.count(Card.SPOON) > 0;
    if ((chopsticks || spoon) && position.cardsInHand() > 1 && players[seat].takesSecondCards()) {
      table.lay(pick, face);
      if (!(chopsticks && declareChopsticks(seat, pick)) && spoon) {
        declareSpoon(seat);
      }
      table.takeBack();
    }
  }

  /** Uses chopsticks if the best of the cards that are left is better than they are. */
  private boolean declareChopsticks(int seat, Card pick) {
    long left = position.hand(seat).kindsWithout(pick);
    Card second = players[seat].choose(position, seat, left | Card.CHOPSTICKS.bit());
    if (second == Card.CHOPSTICKS) {
      return false;
    }
    if (second == Card.WASABI && pick.dish() == Dish.NIGIRI) {
      // Of the two, the wasabi goes down first.
      picks[seat] = faces[seat] = Card.WASABI.index();
      second = pick;
    }
    actions.declare(seat, Card.CHOPSTICKS, second);
    return true;
  }

  /** Uses a spoon to ask for the best card of all, unless that is the spoon. */
  private void declareSpoon(int seat) {
    Card wish = players[seat].choose(position, seat, wishes);
    if (wish != Card.SPOON) {
      actions.declare(seat, Card.SPOON, wish);
    }
  }

  /** More icons claim first. Equals each get the whole prize, and use up one prize each. */
  private void claimUramaki(Scoring.Uramaki rule) {
    while (position.uramakiClaimed() < rule.prizes().size()) {
      int most = Scorer.bestRival(Dish.URAMAKI, position, -1);
      if (most < rule.goal()) {
        return;
      }
      int prize = rule.prizeAfter(position.uramakiClaimed());
      for (int seat = 0; seat < players.length; seat++) {
        Table table = position.table(seat);
        if (table.icons(Dish.URAMAKI) == most) {
          position.claimUramaki(seat, prize);
          actions.discard(seat, table.slotsOf(Dish.URAMAKI), Act.CASHES_IN);
        }
      }
    }
  }
}
