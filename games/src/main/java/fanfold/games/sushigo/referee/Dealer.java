package fanfold.games.sushigo.referee;

import fanfold.core.Block;
import fanfold.core.Digits;
import fanfold.core.Draws;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Luck;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Shuffle;
import fanfold.games.sushigo.rules.Strategy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Deals the games of one block, one after another. */
public final class Dealer {
  private final Match match;
  private final List<ArrayList<Card>> decks;
  private final List<Shuffle.Packet> packets;
  private final List<Draws> draws;
  private final List<Luck> opponents;
  private int dealt;

  public Dealer(Match match, Block block) {
    this.match = match;
    packets = Shuffle.packetsOf(match.rules());
    draws = Shuffle.drawsOf(block);
    decks = draws.stream().map(_ -> new ArrayList<>(match.rules().deck())).toList();
    opponents = match.opponentSeats().mapToObj(seat -> Luck.of(match, seat)).toList();
    opponents.forEach(luck -> luck.draw(block));
  }

  public Deal next() {
    int game = dealt++;
    List<List<Card>> hands = deal(decks.get(game % decks.size()), draws.get(game % draws.size()));
    return new Deal(match, hands, opponents.stream().map(luck -> picker(luck, game)).toList());
  }

  private List<List<Card>> deal(List<Card> deck, Draws deckDraws) {
    List<List<Card>> hands = new ArrayList<>();
    IntStream.range(0, match.rules().players()).forEach(_ -> hands.add(new ArrayList<>()));
    for (Shuffle.Packet packet : packets) {
      long digits = deckDraws.digits(packet.product());
      for (int left = packet.before(); left > packet.after(); left--) {
        Collections.swap(deck, Digits.first(digits, left), left - 1);
        digits = Digits.rest(digits, left);
        hands.get(packet.seat()).add(deck.get(left - 1));
      }
    }
    hands.forEach(Collections::sort);
    return hands;
  }

  private Deal.Picker picker(Luck luck, int game) {
    return switch (match.strategy(luck.seat())) {
      case Order order -> (hand, _) -> order.bestOf(hand);
      case Strategy.Chance.RANDOM -> (hand, turn) -> hand.get(luck.lots().get(turn).of(game));
      case Strategy.Chance.RANDOM_ORDER -> {
        List<Card> ranked = new ArrayList<>();
        for (Card card : match.rules().cards()) {
          ranked.add(luck.lots().get(ranked.size()).of(game), card);
        }
        Order order = new Order(ranked);
        yield (hand, _) -> order.bestOf(hand);
      }
    };
  }
}
