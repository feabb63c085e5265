package fanfold.games.sushigo.engine;

import fanfold.games.sushigo.random.DrawPile;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.NameIndex;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.ruleset.RuleSet;
import fanfold.games.sushigo.table.Scorer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Builds a position for a test from lists of cards, with "/" between the seats. */
public final class Scenario {
  private static final NameIndex<Card> CARDS =
      new NameIndex<>("card", List.of(Card.values()), Card::names);

  public final Position position;
  public final Player[] players;
  final List<String> events = new ArrayList<>();

  public Scenario(String ruleSet, String tables) {
    String[] seats = tables.split("/", -1);
    Rules rules = RuleSet.of(ruleSet).forPlayers(seats.length);
    position = new Position(rules);
    players = new Player[seats.length];
    drawPile("");
    for (int seat = 0; seat < seats.length; seat++) {
      for (Card card : cards(seats[seat])) {
        position.table(seat).lay(card);
      }
      position.table(seat).endTurn();
    }
  }

  public static List<Card> cards(String names) {
    return CARDS.getAll(names.strip().replace(' ', ','));
  }

  /** Sets the draw pile. The last card is on top. */
  public Scenario drawPile(String cards) {
    position.drawPile().startGame(DrawPile.indexesOf(cards(cards)));
    return this;
  }

  /** Replaces the hands. Each seat prefers its cards in the order written. */
  public Scenario hands(String hands) {
    String[] seats = hands.split("/", -1);
    while (position.cardsInHand() > cards(seats[0]).size()) {
      position.pass();
    }
    for (int seat = 0; seat < seats.length; seat++) {
      List<Card> cards = cards(seats[seat]);
      position.hand(seat).copy(new Hand());
      cards.forEach(position.hand(seat)::add);
      prefer(seat, cards);
    }
    return this;
  }

  /** Seats a player who chooses the first of these that it can, and any other card after them. */
  public Scenario prefer(int seat, List<Card> cards) {
    players[seat] =
        (_, _, kinds) ->
            cards.stream()
                .filter(c -> (c.bit() & kinds) != 0)
                .findFirst()
                .orElse(Card.firstOf(kinds));
    return this;
  }

  public Scenario turn() {
    GameListener listener =
        new GameListener() {
          @Override
          public void onEvent(int seat, Game.Act act, Card card) {
            events.add(seat + " " + new Game.Event(act, card));
          }
        };
    TurnRunner turn = new TurnRunner(position, listener);
    IntStream.range(0, players.length).forEach(seat -> turn.seat(seat, players[seat]));
    turn.play();
    return this;
  }

  public List<Integer> points() {
    Scorer all = new Scorer(position.rules().scoring());
    return IntStream.range(0, players.length).mapToObj(s -> all.points(position.table(s))).toList();
  }

  public static List<Integer> numbers(String text) {
    return Arrays.stream(text.strip().split("[ /]+")).map(Integer::valueOf).toList();
  }
}
