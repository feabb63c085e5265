package fanfold.games.sushigo.kernel;

import fanfold.games.sushigo.circuit.Count;
import fanfold.games.sushigo.circuit.Mask;
import fanfold.games.sushigo.random.SeatDraws;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Strategy;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Wires the gates that choose a seat's card. */
interface Picker {
  List<Mask> pick(HandCounts hand, SeatView view);

  /** A picker that can rank any set of kinds, which using chopsticks requires. */
  interface ByOrder extends Picker {
    /** Picks the best of the offered kinds. The pick is empty in a game where none is offered. */
    List<Mask> best(List<Mask> offered, SeatView view);

    @Override
    default List<Mask> pick(HandCounts hand, SeatView view) {
      return best(hand.held(), view);
    }
  }

  static Picker opponent(Match match, SeatDraws seatDraws) {
    List<Count> draws = inputsOf(seatDraws);
    return switch (match.strategy(seatDraws.seat())) {
      case Order order -> {
        EntryIndex index = new EntryIndex(match.rules(), List.of(order));
        OrderPicker picker = new OrderPicker(match.rules(), index.entries(), draws);
        int[][] tiers = index.tiersOf(order);
        yield picker.by(entries -> Mask.firstIn(tiers, entries));
      }
      case Strategy.Mixture(List<Order> orders) ->
          mixture(orders, draws.getFirst(), match.rules(), draws.subList(1, draws.size()));
      case Strategy.Named _ -> (hand, view) -> hand.at(draws.get(view.pick()));
    };
  }

  private static Picker mixture(List<Order> orders, Count drawn, Rules rules, List<Count> shuffle) {
    EntryIndex index = new EntryIndex(rules, orders);
    OrderPicker picker = new OrderPicker(rules, index.entries(), shuffle);
    List<int[][]> tiers = orders.stream().map(index::tiersOf).toList();
    List<Mask> plays = IntStream.range(0, orders.size()).mapToObj(drawn::is).toList();
    return picker.by(
        entries -> {
          List<Mask> best = new ArrayList<>(Mask.firstIn(tiers.getFirst(), entries));
          for (int order = 1; order < orders.size(); order++) {
            List<Mask> own = Mask.firstIn(tiers.get(order), entries);
            for (int entry = 0; entry < best.size(); entry++) {
              best.set(entry, plays.get(order).choose(own.get(entry), best.get(entry)));
            }
          }
          return best;
        });
  }

  static List<Count> inputsOf(SeatDraws seatDraws) {
    return seatDraws.draws().stream()
        .map(draw -> Count.input(draw.digits(), draw.bound() - 1))
        .toList();
  }
}
