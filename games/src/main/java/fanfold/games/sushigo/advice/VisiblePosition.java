package fanfold.games.sushigo.advice;

import fanfold.games.sushigo.engine.Move;
import fanfold.games.sushigo.engine.Position;
import fanfold.games.sushigo.engine.View;
import fanfold.games.sushigo.players.OrderPlayer;
import fanfold.games.sushigo.players.SeatRandom;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Dish;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.search.SolvedMove;
import fanfold.games.sushigo.table.Gains;
import fanfold.games.sushigo.table.Table;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToLongFunction;

/** A position to give advice on: what seat 0 sees, less what a person has left out. */
public record VisiblePosition(Rules rules, View view, Omissions omissions) {
  /** What a seat knows of a game in progress. */
  public static VisiblePosition of(Position position, int seat) {
    return new VisiblePosition(position.rules(), View.of(position, seat), Omissions.NONE);
  }

  /** The round, counted from 1. */
  public int round() {
    return view.round() + 1;
  }

  public boolean isLastRound() {
    return round() == rules.rounds();
  }

  public List<Card> hand() {
    return view.hand();
  }

  /** How many turns of the round have been played. */
  public int turn() {
    return rules.handSize() - hand().size();
  }

  /** The player's moves: each card, and each pair if chopsticks are on the table. */
  public List<Move> moves() {
    return Move.legal(view.position(rules), 0);
  }

  /** The solved moves, if two players know everything and few cards are left. Otherwise none. */
  public List<SolvedMove> solve() {
    return omissions.tables().isEmpty() && view.hands().stream().noneMatch(List::isEmpty)
        ? SolvedMove.all(view.position(rules))
        : List.of();
  }

  /** The points that a move adds at once, judged by the known tables. */
  public int pointsNow(Move move) {
    Table table = view.position(rules).table(0);
    Gains gains = Gains.under(rules);
    int points = lay(move.first(), table, gains);
    Card second = move.second();
    return second == null ? points : points + lay(second, table, gains);
  }

  /** The cards that an order ranks best here: several if they share a tier. */
  public List<Card> bestBy(Order order) {
    OrderPlayer player = new OrderPlayer(order, rules, new SeatRandom.Sequential());
    Position position = view.position(rules);
    ToLongFunction<Card> rank = pick -> player.rankOf(pick, position, 0);
    long best = hand().stream().mapToLong(rank).min().orElseThrow();
    return hand().stream().distinct().filter(pick -> rank.applyAsLong(pick) == best).toList();
  }

  /** Lays a card, and returns its points. A special order copies what scores most. */
  private int lay(Card card, Table table, Gains gains) {
    Card face =
        Card.listOf(card == Card.SPECIAL_ORDER ? table.faces() : card.bit()).stream()
            .max(Comparator.comparingInt(each -> pointsOf(each, table, gains)))
            .orElse(card);
    int points = pointsOf(face, table, gains);
    table.lay(card, face);
    return points;
  }

  /** An uramaki that reaches the goal scores its whole prize, even where it was in the lead. */
  private int pointsOf(Card card, Table table, Gains gains) {
    int icons = table.icons(Dish.URAMAKI);
    return rules
        .uramaki()
        .filter(rule -> card.dish() == Dish.URAMAKI)
        .filter(rule -> icons < rule.goal() && icons + card.icons() >= rule.goal())
        .map(rule -> rule.prizeAfter(table.uramakiPrizesGone()))
        .orElseGet(() -> gains.of(card, table));
  }
}
