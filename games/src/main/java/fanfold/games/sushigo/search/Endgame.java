package fanfold.games.sushigo.search;

import fanfold.core.LruCache;
import fanfold.games.sushigo.engine.GameListener;
import fanfold.games.sushigo.engine.Hand;
import fanfold.games.sushigo.engine.Move;
import fanfold.games.sushigo.engine.Position;
import fanfold.games.sushigo.engine.TurnRunner;
import fanfold.games.sushigo.players.GreedyPlayer;
import fanfold.games.sushigo.players.ScriptedPlayer;
import fanfold.games.sushigo.random.SplitMix64;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.table.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Solves the last picks of a round between two players who know both hands. Each turn is a game of
 * simultaneous moves, whose payoffs are the values of the positions that follow. After the last
 * round, a value is the exact chance of winning. After an earlier one, it is the {@link Outlook}'s
 * guess, which serves to choose a move and is never shown.
 */
final class Endgame {
  private static final int MOST_CARDS = 5;
  private static final int MOST_REMEMBERED = 10_000;

  /**
   * Breaks ties between equal chances in favour of the larger lead. It is too small to outweigh a
   * real difference in chance.
   */
  private static final double VALUE_OF_A_POINT = 1e-7;

  // The cards that make a position unsolvable: a menu draws hidden cards, and what a spoon asks for
  // is not listed as a move.
  private static final long UNSOLVED = Card.setOf(List.of(Card.MENU, Card.SPOON));

  /**
   * The solved first turn. Where chopsticks choose after the reveal, a row is one first card with
   * all its possible second cards. Otherwise it is a single move.
   */
  record Solution(List<List<Move>> rows, MatrixGame game) {}

  /** The solutions of the endings that were last asked about, by their rules and first position. */
  private static final LruCache<List<?>, Map<Long, Solution>> SHARED = new LruCache<>(2);

  private final Outlook outlook;
  private final Position[] after = new Position[MOST_CARDS + 1];
  private final TurnRunner[] runners = new TurnRunner[MOST_CARDS + 1];
  private final ScriptedPlayer[] players = new ScriptedPlayer[2];
  private Map<Long, Solution> solutions = new HashMap<>();
  private final List<Card> desserts;
  private final boolean orderMatters;
  private int seat;

  Endgame(Rules rules) {
    outlook = new Outlook(rules);
    desserts = rules.cards().stream().filter(Card::isDessert).toList();
    orderMatters =
        rules.has(Card.TAKEOUT_BOX)
            || (rules.has(Card.SPECIAL_ORDER) && rules.has(Card.CHOPSTICKS));
    Arrays.setAll(players, _ -> new ScriptedPlayer(new GreedyPlayer(rules)));
    for (int cards = 1; cards <= MOST_CARDS; cards++) {
      after[cards] = new Position(rules);
      runners[cards] = new TurnRunner(after[cards], GameListener.NONE);
      runners[cards].seat(0, players[0]);
      runners[cards].seat(1, players[1]);
    }
  }

  /**
   * A solver for the ending that starts here. All such solvers share their solutions, in any
   * thread, since an ending with chopsticks takes seconds to solve.
   */
  static Endgame from(Position start) {
    Endgame endgame = new Endgame(start.rules());
    endgame.solutions =
        SHARED.get(List.of(start.rules(), endgame.keyOf(start)), ConcurrentHashMap::new);
    return endgame;
  }

  /** Whether the position can be solved, given that both hands are known. */
  static boolean suits(Position position) {
    if (position.players() != 2 || position.cardsInHand() > MOST_CARDS) {
      return false;
    }
    long inHands = position.hand(0).kinds() | position.hand(1).kinds();
    long inPlay = inHands | position.table(0).faces() | position.table(1).faces();
    boolean copiesSecond =
        (inHands & Card.SPECIAL_ORDER.bit()) != 0 && (inPlay & Card.CHOPSTICKS.bit()) != 0;
    return (inPlay & UNSOLVED) == 0 && !copiesSecond;
  }

  Solution solve(Position position, int forSeat) {
    seat = forSeat;
    return solve(position);
  }

  /** Frees the memory of earlier endings, if it has grown large. */
  void forgetIfLarge() {
    if (solutions.size() > MOST_REMEMBERED) {
      solutions.clear();
    }
  }

  /** The move of a solved row that does best at worst, once the rival's first card is shown. */
  Move bestOf(List<Move> row, Position position, Card rivalsFirst) {
    List<Move> replies =
        rowsOf(position, 1 - seat).stream()
            .flatMap(List::stream)
            .filter(move -> move.first() == rivalsFirst)
            .toList();
    return row.get(gameOf(position, row, replies).rowAt(0.5));
  }

  private Solution solve(Position position) {
    long key = keyOf(position);
    Solution known = solutions.get(key);
    if (known == null) {
      known = solveAnew(position);
      solutions.put(key, known);
    }
    return known;
  }

  private Solution solveAnew(Position position) {
    List<List<Move>> rows = rowsOf(position, seat);
    List<List<Move>> columns = rowsOf(position, 1 - seat);
    double[][] payoffs = new double[rows.size()][columns.size()];
    for (int row = 0; row < rows.size(); row++) {
      for (int column = 0; column < columns.size(); column++) {
        List<Move> own = rows.get(row);
        List<Move> other = columns.get(column);
        payoffs[row][column] =
            own.size() + other.size() == 2
                ? valueAfter(position, own.getFirst(), other.getFirst())
                : gameOf(position, own, other).value();
      }
    }
    return new Solution(rows, new MatrixGame(payoffs));
  }

  private MatrixGame gameOf(Position position, List<Move> own, List<Move> other) {
    return new MatrixGame(
        own.stream()
            .map(
                move ->
                    other.stream()
                        .mapToDouble(reply -> valueAfter(position, move, reply))
                        .toArray())
            .toArray(double[][]::new));
  }

  private double valueAfter(Position position, Move own, Move other) {
    int cards = position.cardsInHand();
    Position next = after[cards];
    next.copy(position, 0);
    players[seat].plan(own, next);
    players[1 - seat].plan(other, next);
    runners[cards].play();
    if (cards == 1
        || (cards == 2
            && ((next.hand(0).kinds() | next.hand(1).kinds()) & Card.SPECIAL_ORDER.bit()) == 0)) {
      runners[cards].finishRound();
      return outlook.chance(next, seat, Double.MIN_NORMAL) + VALUE_OF_A_POINT * outlook.lead(seat);
    }
    return solve(next).game().value();
  }

  private static List<List<Move>> rowsOf(Position position, int mover) {
    Hand hand = position.hand(mover);
    long originals = position.table(mover).faces();
    boolean choosesLater = position.rules().chopsticks() == Rules.Chopsticks.AFTER_REVEAL;
    List<List<Move>> rows = new ArrayList<>();
    for (Move move : Move.legal(position, mover)) {
      if (move.first() == Card.SPECIAL_ORDER && originals != 0) {
        Card.listOf(originals)
            .forEach(original -> rows.add(List.of(new Move(move.first(), null, original))));
      } else if (move.second() == null || !choosesLater) {
        rows.add(List.of(move));
      }
    }
    if (choosesLater && position.table(mover).count(Card.CHOPSTICKS) > 0) {
      for (Card first : Card.listOf(hand.kinds())) {
        rows.add(
            Card.listOf(hand.kindsBesides(first) & ~Card.CHOPSTICKS.bit()).stream()
                .map(second -> new Move(first, second))
                .toList());
      }
      rows.removeIf(List::isEmpty);
    }
    return rows;
  }

  /**
   * A hash of everything that a solution depends on. The order of a table's cards is included only
   * under rules where it matters.
   */
  private long keyOf(Position position) {
    long key = 2L * position.round() + seat;
    for (int each = 0; each < 2; each++) {
      Hand hand = position.hand(each);
      Table table = position.table(each);
      key = SplitMix64.mix(key) + table.score() + table.uramakiPoints();
      key = SplitMix64.mix(key) + table.uramakiPrizesGone();
      for (Card dessert : desserts) {
        key = SplitMix64.mix(key) + table.count(dessert);
      }
      key = SplitMix64.mix(key);
      for (int place = 0; place < hand.size(); place++) {
        key += SplitMix64.mix(hand.at(place).index());
      }
      key = SplitMix64.mix(key);
      for (int slot = 0; slot < table.size(); slot++) {
        int partner = table.partner(slot) + 1;
        long where = orderMatters ? slot + Table.SLOTS * partner : Math.min(1, partner);
        // Chopsticks go back to the hand as the printed card, which may be a special order.
        long printed = table.face(slot) == Card.CHOPSTICKS ? table.printed(slot).index() : 0;
        key +=
            SplitMix64.mix(table.face(slot).index() + Card.KINDS * (printed + Card.KINDS * where));
      }
    }
    return key;
  }
}
