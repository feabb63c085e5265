package fanfold.client.cli.sushi;

import fanfold.games.sushigo.rules.Order;
import java.util.List;

/** An order, and what a report calls it. */
record NamedOrder(String name, Order order) {
  static List<Order> ordersOf(List<NamedOrder> named) {
    return named.stream().map(NamedOrder::order).toList();
  }

  @Override
  public String toString() {
    String words = Words.of(order);
    return name + (words.contains("\n") ? ":\n" : ": ") + words;
  }
}
