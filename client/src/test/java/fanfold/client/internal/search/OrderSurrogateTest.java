package fanfold.client.internal.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fanfold.core.Ranking;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;

class OrderSurrogateTest {
  private static final List<String> ALPHABET = List.of("a", "b", "c", "d", "e", "f");
  private static final Ranking RANKING = new Ranking("order", ALPHABET, List.of());

  private final Random random = new Random(1);

  @Test
  void learnsWhichItemShouldComeFirst() {
    OrderSurrogate model = fitted(RANKING, order -> -MadeUpGame.pairsOutOfOrder(order, "abcdef"));

    assertThat(model.gain(ALPHABET.reversed(), ALPHABET)).isCloseTo(15, within(1.0));
    assertThat(climb(model, ALPHABET.reversed(), _ -> true)).isEqualTo(ALPHABET);
  }

  @Test
  void learnsWhichItemsShouldBeNeighbours() {
    OrderSurrogate model =
        fitted(RANKING, order -> order.contains("af") || order.contains("fa") ? 1 : 0);

    assertThat(String.join("", climb(model, ALPHABET, _ -> true))).containsAnyOf("af", "fa");
  }

  @Test
  void proposesOnlyWhatTheGivensAndTheCallerAllow() {
    OrderSurrogate model =
        fitted(
            new Ranking("order", ALPHABET, List.of(List.of("c", "b"))),
            order -> -MadeUpGame.pairsOutOfOrder(order, "abcdef"));

    assertThat(climb(model, ALPHABET.reversed(), order -> order.getLast().equals("a")))
        .containsExactly("c", "b", "d", "e", "f", "a");
  }

  private OrderSurrogate fitted(Ranking ranking, ToDoubleFunction<String> fitness) {
    List<Scored<List<String>>> scores = new ArrayList<>();
    for (int i = 0; i < 500; i++) {
      List<String> order = new ArrayList<>(ALPHABET);
      Collections.shuffle(order, random);
      scores.add(new Scored<>(order, fitness.applyAsDouble(String.join("", order))));
    }
    return new OrderSurrogate(ranking).fittedTo(scores);
  }

  private List<String> climb(
      OrderSurrogate model, List<String> start, Predicate<List<String>> allowed) {
    List<String> order = start;
    for (int i = 0; i < 30; i++) {
      order = model.improve(order, allowed, random);
    }
    return order;
  }
}
