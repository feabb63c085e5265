package fanfold.client.analysis.sushi;

import fanfold.games.sushigo.rules.Order;
import java.util.List;

/** An order, and what a report calls it. */
public record NamedOrder(String name, Order order) {
  public static List<Order> ordersOf(List<NamedOrder> named) {
    return named.stream().map(NamedOrder::order).toList();
  }
}
