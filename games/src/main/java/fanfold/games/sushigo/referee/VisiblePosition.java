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
 * A position as a player sees it. The size of the hand says how far the round has come.
 *
 * @param tables the player's and then any rivals', in passing order. Each lists its cards as they
 *     were laid, desserts of earlier rounds included.
 */
public record VisiblePosition(Rules rules, List<Card> hand, List<List<Card>> tables) {
  public VisiblePosition {
    if (hand.isEmpty() || hand.size() > rules.handSize()) {
      throw new BadInput(
          "a hand has 1 to %s cards, not %s".formatted(rules.handSize(), hand.size()));
    }
    if (tables.size() > rules.players()) {
      throw new BadInput(
          "%s rivals do not fit a table of %s players"
              .formatted(tables.size() - 1, rules.players()));
    }
    int turns = rules.handSize() - hand.size();
    for (List<Card> table : tables) {
      if (table.stream().filter(card -> !card.isDessert()).count() > turns) {
        throw new BadInput(
            "with %s cards in the hand, a table has at most %s besides desserts"
                .formatted(hand.size(), turns));
      }
      int picks = rules.rounds() * rules.handSize() - hand.size();
      if (table.size() > picks) {
        throw new BadInput(
            "with %s cards in the hand, a table has at most %s, desserts included"
                .formatted(hand.size(), picks));
      }
    }
    for (Card card : rules.cards()) {
      long seen = inSight(hand, tables).filter(card::equals).count();
      if (seen > rules.copiesOf(card) + rules.copiesOf(Card.SPECIAL_ORDER)) {
        throw new BadInput(
            "there are only %s of %s, not %s".formatted(rules.copiesOf(card), card, seen));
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

  /** What a pick adds to the score at once, as far as the known tables go. */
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

  /** The position with nothing in it but the tables that were named. */
  Position known() {
    Position position = new Position(rules);
    position.drawPile().startGame(new byte[0]);
    position.startRound(0, rules.handSize() - hand.size());
    for (int seat = 0; seat < tables.size(); seat++) {
      lay(tables.get(seat), position, position.table(seat));
    }
    return position;
  }

  /** Desserts that cannot all be from this round are taken to be from earlier ones. */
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

  Stream<Card> inSight() {
    return inSight(hand, tables);
  }

  private static Stream<Card> inSight(List<Card> hand, List<List<Card>> tables) {
    return Stream.concat(hand.stream(), tables.stream().flatMap(List::stream));
  }
}
