package fanfold.games.sushigo.engine;

import fanfold.games.sushigo.random.DrawPile;
import fanfold.games.sushigo.random.SplitMix64;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.table.Table;
import java.util.stream.Stream;

/** The mutable state of a game: hands, tables and draw pile. It is reused from game to game. */
public final class Position {
  private final Rules rules;
  private final int players;
  private final DrawPile drawPile;
  private final Hand[] hands;
  private final Table[] tables;
  private final boolean drawsDuringARound;
  private final SplitMix64 random = new SplitMix64();
  private long drawPileSeed;
  private int round;
  private int turn;

  public Position(Rules rules) {
    this.rules = rules;
    players = rules.players();
    drawPile = new DrawPile(rules);
    hands = Stream.generate(Hand::new).limit(players).toArray(Hand[]::new);
    tables = Table.forSeats(players);
    drawsDuringARound = rules.has(Card.MENU);
  }

  public Rules rules() {
    return rules;
  }

  public int players() {
    return players;
  }

  /** The seat so many places to the left, which is the direction of passing. */
  public int leftOf(int seat, int places) {
    return seat + places < players ? seat + places : seat + places - players;
  }

  /** Whether a seat has held the hand that is now so many places to its left. */
  public boolean hasHeld(int places) {
    return places <= turn;
  }

  /** A seat's points from the rounds that have been scored. */
  public int score(int seat) {
    return tables[seat].score();
  }

  /** The rounds after this one. */
  public int roundsLeft() {
    return rules.rounds() - 1 - round;
  }

  public DrawPile drawPile() {
    return drawPile;
  }

  /** The generator for random choices in the middle of a game. */
  public SplitMix64 random() {
    return random;
  }

  public Hand hand(int seat) {
    return hands[seat];
  }

  public Table table(int seat) {
    return tables[seat];
  }

  public int round() {
    return round;
  }

  public int turn() {
    return turn;
  }

  /** How many cards each hand had when this turn began. */
  public int cardsInHand() {
    return rules.handSize() - turn;
  }

  /** Clears the tables for a new game. The caller must also start the draw pile. */
  public void startGame(long seed) {
    random.restart(seed);
    for (Table table : tables) {
      table.startGame();
    }
  }

  /** Starts a round at some turn, with empty hands. */
  public void startRound(int number, int atTurn) {
    round = number;
    turn = atTurn;
    drawPile.startRound(number);
  }

  /** Fills an empty hand from the draw pile. */
  public void deal(int seat) {
    hand(seat).deal(drawPile, cardsInHand());
  }

  public void pass() {
    turn++;
    Hand.pass(hands);
  }

  public void clearAllButDesserts() {
    for (Table table : tables) {
      table.clearAllButDesserts(drawPile);
    }
  }

  /** Copies another position for the rest of this round. Later random draws come from the seed. */
  public void copy(Position other, long seed) {
    for (int seat = 0; seat < players; seat++) {
      hands[seat].copy(other.hands[seat]);
      tables[seat].copy(other.tables[seat]);
    }
    round = other.round;
    turn = other.turn;
    random.restart(seed);
    drawPileSeed = random.nextLong();
    if (drawsDuringARound) {
      drawPile.copy(other.drawPile, drawPileSeed);
    }
  }

  /**
   * Copies a position, but deals the hands that a seat has not held from all the cards that it has
   * not seen.
   */
  public void guess(Position real, int seat, long seed) {
    copy(real, seed);
    if (hasHeld(players - 1) && !drawsDuringARound) {
      return;
    }
    drawPile.copy(real.drawPile, drawPileSeed);
    // The hands that it has passed on are in the next seats, one for each turn so far.
    for (int left = turn + 1; left < players; left++) {
      hand((seat + left) % players).returnTo(drawPile);
    }
    drawPile.forgetHiddenOrder();
    for (int left = turn + 1; left < players; left++) {
      deal((seat + left) % players);
    }
  }
}
