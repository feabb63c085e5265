package fanfold.games.sushigo.kernel;

import fanfold.games.sushigo.circuit.Count;
import fanfold.games.sushigo.circuit.Mask;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Lots;
import fanfold.games.sushigo.rules.Luck;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Strategy;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** How a seat picks. */
interface Picker {
  /** The player, whose order is given anew for each run of the program. */
  Picker PLAYER = (hand, _) -> Mask.firstRanked(hand.held());

  List<Mask> pick(Hand hand, int turn);

  static Picker opponent(Match match, Luck luck) {
    List<Count> lots = luck.lots().stream().map(Picker::input).toList();
    return switch (match.strategy(luck.seat())) {
      case Order order -> byOrder(order, match.rules().cards());
      case Strategy.Chance.RANDOM -> (hand, turn) -> hand.at(lots.get(turn));
      case Strategy.Chance.RANDOM_ORDER -> byRanks(ranksAfterInserting(lots));
    };
  }

  private static Count input(Lots lots) {
    return Count.input(lots.digits(), lots.bound() - 1);
  }

  private static Picker byOrder(Order order, List<Card> kinds) {
    return (hand, _) -> {
      List<Mask> held = hand.held();
      List<Mask> best =
          Mask.firstOf(order.cards().stream().map(card -> held.get(kinds.indexOf(card))).toList());
      return kinds.stream().map(card -> best.get(order.cards().indexOf(card))).toList();
    };
  }

  /** Narrows the held kinds down to the lowest rank, one binary digit at a time. */
  private static Picker byRanks(List<Count> ranks) {
    return (hand, _) -> {
      List<Mask> best = hand.held();
      for (int bit = ranks.getLast().digits().size() - 1; bit >= 0; bit--) {
        best = preferringClear(best, ranks, bit);
      }
      return best;
    };
  }

  private static List<Mask> preferringClear(List<Mask> kinds, List<Count> ranks, int bit) {
    List<Mask> clear =
        IntStream.range(0, kinds.size())
            .mapToObj(kind -> kinds.get(kind).andNot(ranks.get(kind).digit(bit)))
            .toList();
    Mask any = Mask.anyOf(clear);
    return IntStream.range(0, kinds.size())
        .mapToObj(kind -> any.choose(clear.get(kind), kinds.get(kind)))
        .toList();
  }

  private static List<Count> ranksAfterInserting(List<Count> places) {
    List<Count> ranks = new ArrayList<>();
    for (Count place : places) {
      ranks.replaceAll(rank -> rank.plus(place.exceeds(rank).not()));
      ranks.add(place);
    }
    return ranks;
  }
}
