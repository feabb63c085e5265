package fanfold.bench;

import fanfold.core.internal.Batch;
import fanfold.games.sushigo.SushiGo;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Strategy;
import fanfold.games.sushigo.ruleset.RuleSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Sushi Go against a random opponent, dealing included. */
final class SushiWorkloads {
  private static final List<String> CARDS =
      List.of(
          "maki-1,maki-2,maki-3,sashimi,egg,salmon,squid,wasabi,pudding,tempura,dumpling,tofu,eel,temaki"
              .split(",", -1));

  private static final Workload ONE_ORDER =
      Workload.of("sushi fourteen, one order", fourteen(1, 1 << 22), Baseline::ofSingle);
  private static final Workload MANY_ORDERS =
      Workload.of("sushi fourteen, 64 orders", fourteen(64, 1 << 18), Baseline::ofShared);

  static final List<Workload> ALL =
      List.of(
          ONE_ORDER,
          MANY_ORDERS,
          ONE_ORDER.withAvx2(),
          MANY_ORDERS.withAvx2(),
          ONE_ORDER.in128BitVectors(),
          MANY_ORDERS.in128BitVectors(),
          oneOrder(original(2), false, ""),
          oneOrder(original(5), true, ", situational"),
          table(
              "an order against lookahead",
              Order.of(original(2).plainEntries()),
              Strategy.Named.LOOKAHEAD,
              200),
          table("regular against regular", Strategy.Named.REGULAR, Strategy.Named.REGULAR, 1 << 13),
          oneOrder(RuleSet.named("party:points-platter").forPlayers(3), false, ""));

  private SushiWorkloads() {}

  /** The orders that the C baseline plays. */
  static List<String> orders(int count) {
    return IntStream.range(0, count)
        .mapToObj(
            turn -> {
              List<String> order = new ArrayList<>(CARDS);
              Collections.rotate(order, -turn);
              return String.join(",", order);
            })
        .toList();
  }

  private static Rules original(int players) {
    return RuleSet.named("original").forPlayers(players);
  }

  /** The cards backwards, an order that takes the action cards early and so uses them. */
  private static Workload oneOrder(Rules rules, boolean situational, String remark) {
    Match match = new Match(rules, List.of(Strategy.Named.RANDOM));
    Order order = Order.of(rules.rankedEntries(situational).reversed());
    long games = match.suitsKernel() ? 1 << 21 : 1 << 17;
    return Workload.of(
        "sushi %s, %s players%s".formatted(rules.name(), rules.players(), remark),
        Batch.of(SushiGo.NAME, SushiGo.parametersOf(match), 1, "bench", games)
            .withCandidates(List.of(Map.of("order", order.toString())), false),
        Baseline::ofSingle);
  }

  private static Workload table(String name, Strategy player, Strategy opponent, long games) {
    Match match = new Match(original(2).withIdleChopsticks(), List.of(opponent));
    return Workload.of(
        "sushi players: " + name,
        Batch.of(SushiGo.NAME, SushiGo.parametersOf(match), 1, "bench", games)
            .withCandidates(List.of(SushiGo.candidateOf(player)), false),
        Baseline::ofSingle);
  }

  private static Batch fourteen(int orders, long games) {
    return Batch.of(SushiGo.NAME, Map.of(), 1, "bench", games)
        .withCandidates(
            orders(orders).stream().map(order -> Map.of("order", order)).toList(), false);
  }
}
