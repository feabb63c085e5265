package fanfold.games.sushigo.referee;

import fanfold.core.BadInput;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.CardReader;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * The part of a position that the player can see. The size of the hand determines the turn.
 *
 * @param tables the player's table, then any known tables of rivals in passing order. Each lists
 *     its cards in the order laid, including desserts of earlier rounds.
 */
public record VisiblePosition(Rules rules, List<Card> hand, List<List<Card>> tables) {
  public VisiblePosition {
    if (hand.isEmpty() || hand.size() > rules.handSize()) {
      throw new BadInput(
          "a hand has 1 to %s cards, not %s".formatted(rules.handSize(), hand.size()));
    }
    if (tables.size() > rules.players()) {
      throw new BadInput(
          "%s rivals are too many for a game of %s players"
              .formatted(tables.size() - 1, rules.players()));
    }
    int turns = rules.handSize() - hand.size();
    for (List<Card> table : tables) {
      if (table.stream().filter(card -> !card.isDessert()).count() > turns) {
        throw new BadInput(
            "with %s in the hand, a table can hold at most %s besides desserts"
                .formatted(cardCount(hand.size()), cardCount(turns)));
      }
      int picks = rules.rounds() * rules.handSize() - hand.size();
      if (table.size() > picks) {
        throw new BadInput(
            "with %s in the hand, a table can hold at most %s including desserts"
                .formatted(cardCount(hand.size()), cardCount(picks)));
      }
    }
    for (Card card : rules.cards()) {
      long seen = inSight(hand, tables).filter(card::equals).count();
      if (seen > rules.copiesOf(card) + rules.copiesOf(Card.SPECIAL_ORDER)) {
        throw new BadInput(
            "the deck has only %s of %s, but the hand and tables show %s"
                .formatted(rules.copiesOf(card), card, seen));
      }
    }
  }

  /** Reads lists of cards as people type them. */
  public static VisiblePosition parse(Rules rules, String hand, List<String> tables) {
    List<Card> faces = new ArrayList<>(rules.cards());
    if (rules.has(Card.TAKEOUT_BOX)) {
      faces.add(Card.TURNED_OVER);
    }
    return new VisiblePosition(
        rules,
        new CardReader(rules, rules.cards()).read(hand),
        tables.stream().map(new CardReader(rules, faces)::read).toList());
  }

  /** The kinds in the hand, sorted. */
  public List<Card> picks() {
    return hand.stream().distinct().sorted().toList();
  }

  /** The points that a pick adds at once, judged by the known tables. */
  public int pointsNow(Card pick) {
    return new GreedyPlayer(rules).gain(pick, known(), 0);
  }

  /** The picks that an order ranks best here: several if they share a tier. */
  public List<Card> bestBy(Order order) {
    OrderPlayer player = new OrderPlayer(order, rules, new SeatRandom.Sequential());
    Position position = known();
    ToIntFunction<Card> tier = pick -> player.tierOf(pick.index(), position, 0);
    int best = picks().stream().mapToInt(tier).min().orElseThrow();
    return picks().stream().filter(pick -> tier.applyAsInt(pick) == best).toList();
  }

  /** A position that holds only the known tables, with empty hands and an empty draw pile. */
  Position known() {
    Position position = new Position(rules);
    position.drawPile().startGame(new byte[0]);
    position.startRound(0, rules.handSize() - hand.size());
    for (int seat = 0; seat < tables.size(); seat++) {
      lay(tables.get(seat), position, position.table(seat));
    }
    return position;
  }

  /**
   * Lays a table. If it has more cards than this round allows, the extra ones are taken to be
   * desserts of earlier rounds.
   */
  private void lay(List<Card> cards, Position position, Table table) {
    List<Card> thisRound = new ArrayList<>(cards);
    for (Card card : cards) {
      if (thisRound.size() > position.turn() && card.isDessert()) {
        thisRound.remove(card);
        table.lay(card, card);
        table.clearAllButDesserts(position.drawPile());
      }
    }
    thisRound.forEach(card -> table.lay(card, card));
  }

  private static String cardCount(int count) {
    return count + (count == 1 ? " card" : " cards");
  }

  Stream<Card> inSight() {
    return inSight(hand, tables);
  }

  private static Stream<Card> inSight(List<Card> hand, List<List<Card>> tables) {
    return Stream.concat(hand.stream(), tables.stream().flatMap(List::stream));
  }
}
