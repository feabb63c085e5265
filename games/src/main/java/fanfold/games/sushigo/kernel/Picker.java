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
import java.util.Set;
import java.util.stream.IntStream;

/** How a seat picks. */
interface Picker {
  List<Mask> pick(HandCounts hand, SeatView view);

  /** A seat that can rank any kinds, and so can use chopsticks. */
  interface ByOrder extends Picker {
    /** The best of the kinds on offer; none in a game that offers none. */
    List<Mask> best(List<Mask> offered, SeatView view);

    @Override
    default List<Mask> pick(HandCounts hand, SeatView view) {
      return best(hand.held(), view);
    }
  }

  static Picker opponent(Match match, SeatDraws luck) {
    List<Count> lots = inputsOf(luck);
    return switch (match.strategy(luck.seat())) {
      case Order order -> {
        OrderPicker preference = new OrderPicker(match.rules(), Set.copyOf(order.entries()), lots);
        int[][] tiers = preference.tiersOf(order);
        yield preference.by(entries -> Mask.firstIn(tiers, entries));
      }
      case Strategy.Mixture(List<Order> orders) ->
          mixing(orders, lots.getFirst(), match.rules(), lots.subList(1, lots.size()));
      case Strategy.Named _ -> (hand, view) -> hand.at(lots.get(view.pick()));
    };
  }

  private static Picker mixing(List<Order> orders, Count drawn, Rules rules, List<Count> shuffle) {
    OrderPicker preference = new OrderPicker(rules, OrderPicker.entriesIn(orders), shuffle);
    List<int[][]> tiers = orders.stream().map(preference::tiersOf).toList();
    List<Mask> plays = IntStream.range(0, orders.size()).mapToObj(drawn::is).toList();
    return preference.by(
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

  static List<Count> inputsOf(SeatDraws luck) {
    return luck.lots().stream().map(lots -> Count.input(lots.digits(), lots.bound() - 1)).toList();
  }
}
