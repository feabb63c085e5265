package fanfold.bench;

import fanfold.client.report.Format;
import fanfold.core.Batch;
import fanfold.core.Settings;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.layouts.Exact;
import fanfold.games.battleship.layouts.Heatmap;
import fanfold.games.battleship.shooters.Shooting;
import java.util.List;
import java.util.Map;

/** The standard game of Battleship. */
final class BattleshipWorkloads {
  private static final Rules UNIFORM =
      Rules.of(Settings.of(new Heatmap(), Map.of("placement", "uniform")));

  static final List<Workload> ALL =
      List.of(
          Workload.of(
              "battleship sequential layouts",
              Batch.of(Heatmap.NAME, Map.of(), 1, "bench", 1 << 22),
              Baseline::ofSingle),
          Workload.of("battleship density games", games("density", 20_000), Baseline::ofSingle),
          Workload.of("battleship best games", games("best", 64), (_, rate) -> timeOfOne(rate)),
          new Workload(
              "battleship exact uniform map",
              1,
              () -> Exact.chances(UNIFORM, List.of(), Exact.Patience.MINUTE).orElseThrow(),
              (_, rate) -> timeOfOne(rate),
              List.of()));

  private BattleshipWorkloads() {}

  private static Batch games(String strategy, long games) {
    Map<String, String> parameters = Map.of("placement", "uniform", "strategy", strategy);
    return Batch.of(Shooting.NAME, parameters, 1, "bench", games);
  }

  private static Measurement.Figure timeOfOne(double rate) {
    return new Measurement.Figure(Format.decimal(1000 / rate, 1) + " ms", "each, once warm");
  }
}
