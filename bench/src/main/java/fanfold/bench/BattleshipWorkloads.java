package fanfold.bench;

import fanfold.client.internal.text.Format;
import fanfold.core.Settings;
import fanfold.core.internal.Batch;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.counting.ExactCounter;
import fanfold.games.battleship.sampling.HeatmapSimulation;
import fanfold.games.battleship.shooters.ShootingSimulation;
import java.util.List;
import java.util.Map;

/** The standard game of Battleship. */
final class BattleshipWorkloads {
  private static final Rules UNIFORM =
      Rules.of(Settings.of(new HeatmapSimulation(), Map.of("placement", "uniform")));

  static final List<Workload> ALL =
      List.of(
          Workload.of(
              "battleship sequential layouts",
              Batch.of(HeatmapSimulation.NAME, Map.of(), 1, "bench", 1 << 22),
              Baseline::ofSingle),
          Workload.of("battleship density games", games("density", 20_000), Baseline::ofSingle),
          Workload.of("battleship robust games", games("robust", 10_000), Baseline::ofSingle),
          Workload.of("battleship best games", games("best", 64), (_, rate) -> timeOfOne(rate)),
          new Workload(
              "battleship exact uniform map",
              1,
              () ->
                  ExactCounter.chances(UNIFORM, List.of(), ExactCounter.Limit.MINUTE).orElseThrow(),
              (_, rate) -> timeOfOne(rate),
              List.of()));

  private BattleshipWorkloads() {}

  private static Batch games(String strategy, long games) {
    Map<String, String> parameters = Map.of("placement", "uniform", "strategy", strategy);
    return Batch.of(ShootingSimulation.NAME, parameters, 1, "bench", games);
  }

  private static Measurement.Figure timeOfOne(double rate) {
    return new Measurement.Figure(Format.decimal(1000 / rate, 1) + " ms", "each, once warm");
  }
}
