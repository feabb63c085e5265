package fanfold.games.sushigo.advice;

import fanfold.core.BadInput;
import fanfold.games.sushigo.engine.Move;
import fanfold.games.sushigo.engine.Position;
import fanfold.games.sushigo.learning.Weights;
import fanfold.games.sushigo.players.OrderPlayer;
import fanfold.games.sushigo.players.SeatRandom;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.CardReader;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.search.Endgame;
import fanfold.games.sushigo.search.Outlook;
import fanfold.games.sushigo.search.SolvedMove;
import fanfold.games.sushigo.table.Gains;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What the player knows of a position. The size of the hand determines the turn. Lists by seat
 * start with the player and go on in passing order. An empty entry is not known.
 *
 * @param round counted from 1
 * @param scores the points from earlier rounds
 * @param tables each lists its cards in the order laid, with the desserts of earlier rounds
 */
public record VisiblePosition(
    Rules rules,
    int round,
    List<Integer> scores,
    List<Optional<List<Card>>> hands,
    List<Optional<List<Card>>> tables) {
  /** Stands for a hand or a table that is not known. */
  public static final String UNKNOWN = "?";

  public VisiblePosition {
    scores = List.copyOf(scores);
    hands = padded(hands, rules.players(), "hands");
    tables = padded(tables, rules.players(), "tables");
  }

  /**
   * Reads lists of cards as people type them. Without scores, all are level.
   *
   * @throws BadInput if the position cannot arise
   */
  public static VisiblePosition parse(
      Rules rules, int round, List<Integer> scores, List<String> hands, List<String> tables) {
    VisiblePosition position =
        new VisiblePosition(
            rules,
            round,
            scores.isEmpty() ? Collections.nCopies(rules.players(), 0) : scores,
            read(hands, new CardReader(rules, rules.cards())),
            read(tables, new CardReader(rules, Weights.cardsOf(rules))));
    new PositionCheck(position).run();
    return position;
  }

  /** What a seat knows of a game in progress. Uramaki prizes of this round count as scores. */
  public static VisiblePosition of(Position position) {
    List<Integer> seats = IntStream.range(0, position.players()).boxed().toList();
    return new VisiblePosition(
        position.rules(),
        position.round() + 1,
        seats.stream()
            .map(seat -> position.score(seat) + position.table(seat).uramakiPoints())
            .toList(),
        seats.stream()
            .map(
                seat ->
                    Optional.of(position.hand(seat).cards()).filter(_ -> position.hasHeld(seat)))
            .toList(),
        seats.stream().map(seat -> Optional.of(position.table(seat).cards())).toList());
  }

  public List<Card> hand() {
    return hands.getFirst().orElse(List.of());
  }

  /** How many turns of the round have been played. */
  public int turn() {
    return rules.handSize() - hand().size();
  }

  /** The player's moves: each card, and each pair if chopsticks are on the table. */
  public List<Move> moves() {
    return Move.legal(known(), 0);
  }

  /** The points that a move adds at once, judged by the known tables. */
  public int pointsNow(Move move) {
    Position position = known();
    Gains gains = new Gains(rules);
    int points = gains.of(move.first().index(), position.table(0));
    Card second = move.second();
    if (second != null) {
      position.table(0).lay(move.first().index());
      points += gains.of(second.index(), position.table(0));
    }
    return points;
  }

  /** The cards that an order ranks best here: several if they share a tier. */
  public List<Card> bestBy(Order order) {
    OrderPlayer player = new OrderPlayer(order, rules, new SeatRandom.Sequential());
    Position position = known();
    ToIntFunction<Card> tier = pick -> player.tierOf(pick.index(), position, 0);
    int best = hand().stream().mapToInt(tier).min().orElseThrow();
    return hand().stream()
        .distinct()
        .sorted()
        .filter(pick -> tier.applyAsInt(pick) == best)
        .toList();
  }

  /** The solved moves, if two players know everything and few cards are left. Otherwise none. */
  public List<SolvedMove> solve() {
    Position position = known();
    if (Stream.concat(hands.stream(), tables.stream()).anyMatch(Optional::isEmpty)
        || !Endgame.suits(position)) {
      return List.of();
    }
    return SolvedMove.all(new Endgame(rules, new Outlook(rules)), position);
  }

  /** The desserts of earlier rounds on a table: those for which this round has had no turn. */
  List<Card> keptBy(int seat) {
    List<Card> table = tables.get(seat).orElse(List.of());
    return table.stream()
        .filter(Card::isDessert)
        .limit(Math.max(0, table.size() - turn()))
        .toList();
  }

  List<Card> laidBy(int seat) {
    List<Card> laid = new ArrayList<>(tables.get(seat).orElse(List.of()));
    keptBy(seat).forEach(laid::remove);
    return laid;
  }

  /** A position that holds only what is known, with an empty draw pile. */
  Position known() {
    Position position = new Position(rules);
    position.drawPile().startGame(new byte[0]);
    position.startRound(round - 1, turn());
    for (int seat = 0; seat < rules.players(); seat++) {
      position.table(seat).addScore(scores.get(seat));
      keptBy(seat).forEach(position.table(seat)::keep);
      for (Card card : laidBy(seat)) {
        position.table(seat).lay(card.index());
      }
      hands.get(seat).orElse(List.of()).forEach(position.hand(seat)::add);
    }
    return position;
  }

  private static List<Optional<List<Card>>> read(List<String> lists, CardReader reader) {
    return lists.stream()
        .map(
            text ->
                Optional.of(text)
                    .filter(each -> !each.strip().equals(UNKNOWN))
                    .map(
                        each ->
                            each.strip().equalsIgnoreCase("none")
                                ? List.<Card>of()
                                : reader.read(each)))
        .toList();
  }

  private static List<Optional<List<Card>>> padded(
      List<Optional<List<Card>>> lists, int players, String what) {
    if (lists.size() > players) {
      throw new BadInput(
          "%s rivals' %s are too many for a game of %s players"
              .formatted(lists.size() - 1, what, players));
    }
    return IntStream.range(0, players)
        .mapToObj(seat -> seat < lists.size() ? lists.get(seat) : Optional.<List<Card>>empty())
        .toList();
  }
}
