package fanfold.games.sushigo.players;

import fanfold.games.sushigo.engine.Hand;
import fanfold.games.sushigo.engine.Move;
import fanfold.games.sushigo.engine.Player;
import fanfold.games.sushigo.engine.Position;
import fanfold.games.sushigo.rules.Card;
import java.util.Objects;

/** Makes a given move on one turn, and leaves every other choice to another player. */
public final class ScriptedPlayer implements Player {
  private final Player otherwise;
  private Move move = new Move(Card.EGG, null);
  private boolean secondIsPlanned;
  private int round = -1;
  private int turn;

  public ScriptedPlayer(Player otherwise) {
    this.otherwise = otherwise;
  }

  /** The move is for the turn that the position is in. */
  public void plan(Move planned, Position position) {
    move = planned;
    secondIsPlanned = true;
    round = position.round();
    turn = position.turn();
  }

  /** Plans only the first card. The other player decides whether to use chopsticks. */
  public void planFirst(Card card, Position position) {
    plan(new Move(card, null), position);
    secondIsPlanned = false;
  }

  @Override
  public int pick(Position position, int seat, Hand hand) {
    return isPlanned(position) ? hand.placeOf(move.first()) : otherwise.pick(position, seat, hand);
  }

  @Override
  public Card choose(Position position, int seat, long kinds) {
    Card original = move.original();
    return original != null && isPlanned(position) && (original.bit() & kinds) != 0
        ? original
        : otherwise.choose(position, seat, kinds);
  }

  @Override
  public Card chooseSecond(Position position, int seat, long kinds) {
    return isPlanned(position) && secondIsPlanned
        ? Objects.requireNonNullElse(move.second(), Card.CHOPSTICKS)
        : otherwise.chooseSecond(position, seat, kinds);
  }

  @Override
  public Card chooseToAskFor(Position position, int seat, long kinds) {
    return otherwise.chooseToAskFor(position, seat, kinds);
  }

  @Override
  public Card chooseAfterReveal(Position position, int seat, Card planned) {
    return isPlanned(position) ? planned : otherwise.chooseAfterReveal(position, seat, planned);
  }

  private boolean isPlanned(Position position) {
    return position.turn() == turn && position.round() == round;
  }
}
