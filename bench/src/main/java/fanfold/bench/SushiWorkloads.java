package fanfold.bench;

import fanfold.core.Batch;
import fanfold.games.sushigo.SushiGo;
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

  static final List<Workload> ALL =
      List.of(
          ONE_ORDER,
          Workload.of("sushi fourteen, 64 orders", fourteen(64, 1 << 18), Baseline::ofShared),
          ONE_ORDER.underC1());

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

  private static Batch fourteen(int orders, long games) {
    return Batch.of(SushiGo.NAME, Map.of(), 1, "bench", games)
        .withCandidates(
            orders(orders).stream().map(order -> Map.of("order", order)).toList(), false);
  }
}
