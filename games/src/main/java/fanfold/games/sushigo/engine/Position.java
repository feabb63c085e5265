package fanfold.games.sushigo.engine;

import fanfold.games.sushigo.random.DrawPile;
import fanfold.games.sushigo.random.SplitMix64;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.table.Table;
import java.util.Arrays;

/** The mutable state of a game: hands, tables and draw pile. It is reused from game to game. */
public final class Position {
  private final Rules rules;
  private final int players;
  private final DrawPile drawPile;
  private final Hand[] hands;
  private final Table[] tables;

  private final SplitMix64 random = new SplitMix64();

  private int round;
  private int turn;

  public Position(Rules rules) {
    this(rules, new DrawPile(rules));
  }

  private Position(Rules rules, DrawPile drawPile) {
    this.rules = rules;
    this.drawPile = drawPile;
    players = rules.players();
    hands = new Hand[players];
    Arrays.setAll(hands, _ -> new Hand());
    tables = Table.forSeats(players);
  }

  /** A new position for the same rules. */
  Position blank() {
    return new Position(rules, drawPile.blank());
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

  /** Whether each seat has already held the hand that is now {@code places} to its left. */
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

  /** Prepares the pile for a round, and deals the hands. */
  public void startRound(int number) {
    goTo(number, 0);
    drawPile.startRound(number);
    for (int seat = 0; seat < players; seat++) {
      hand(seat).deal(drawPile, cardsInHand());
    }
  }

  /** Sets the round and the turn, and moves no card. */
  public void goTo(int atRound, int atTurn) {
    round = atRound;
    turn = atTurn;
  }

  /** Ends a turn: each hand moves one seat to the left. */
  public void pass() {
    turn++;
    Hand passed = hands[players - 1];
    for (int seat = 0; seat < players; seat++) {
      Hand held = hands[seat];
      hands[seat] = passed;
      passed = held;
      tables[seat].endTurn();
    }
  }

  /** Clears the tables. The desserts stay on them, and so never return to the deck. */
  void endRound() {
    for (Table table : tables) {
      for (int slot = 0; slot < table.size(); slot++) {
        if (table.face(slot).isDessert()) {
          drawPile.retire(table.printed(slot));
        }
      }
      table.endRound();
    }
  }

  /** Becomes a copy of another position. Later random draws come from the seed. */
  public void copy(Position other, long seed) {
    for (int seat = 0; seat < players; seat++) {
      hands[seat].copy(other.hands[seat]);
      tables[seat].copy(other.tables[seat]);
    }
    round = other.round;
    turn = other.turn;
    random.restart(seed);
    drawPile.copy(other.drawPile, random.nextLong());
  }

  /** Becomes a copy of another position, with all that a seat cannot see drawn afresh. */
  public void copyFor(Position real, int seat, long seed) {
    copy(real, seed);
    for (int left = 1; left < players; left++) {
      if (!hasHeld(left)) {
        hand(leftOf(seat, left)).returnTo(drawPile);
      }
    }
    dealUnseen(seat);
  }

  /** Shuffles the cards that a seat has not seen, and deals them to the hands that are empty. */
  public void dealUnseen(int seat) {
    drawPile.shuffle();
    for (int left = 1; left < players; left++) {
      if (hand(leftOf(seat, left)).size() == 0) {
        hand(leftOf(seat, left)).deal(drawPile, hand(seat).size());
      }
    }
  }
}
