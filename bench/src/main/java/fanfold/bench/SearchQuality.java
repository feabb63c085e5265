package fanfold.bench;

import fanfold.bench.Measurement.Figure;
import fanfold.bench.Measurement.Named;
import fanfold.client.internal.text.Format;
import fanfold.client.run.Session;
import fanfold.client.study.Study;
import fanfold.games.sushigo.SushiGo;
import fanfold.games.sushigo.table.ResultCounter;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;

/**
 * The search, on what a default run spends before its cheat sheet. Every seed's winner then plays
 * the same unseen games, enough of them to tell a hundredth of a point.
 */
final class SearchQuality {
  private static final long BUDGET = 150_000_000;
  private static final int SEEDS = 20;
  private static final long JUDGING_GAMES = 50_000_000;
  private static final double NEAR_ENOUGH = 0.9393 - 0.0005;

  static final List<Named> ALL = List.of(new Named("quality: the Sushi Go search", _ -> judge()));

  private SearchQuality() {}

  private static Figure judge() {
    Study judging = Study.of(SushiGo.NAME, 0);
    try (Session session = judging.open()) {
      List<Map<String, String>> winners =
          LongStream.rangeClosed(1, SEEDS)
              .mapToObj(
                  seed -> Study.of(SushiGo.NAME, seed).search(session, BUDGET).best().candidate())
              .toList();
      List<Double> shares =
          judging.candidates(winners).run(session, JUDGING_GAMES).stream()
              .map(result -> result.estimate(ResultCounter.WIN_SHARE).mean())
              .toList();
      DoubleSummaryStatistics all = shares.stream().mapToDouble(share -> share).summaryStatistics();
      return new Figure(
          Format.percent(all.getAverage(), 2),
          "mean win share, worst %s; %s of %s seeds reach %s"
              .formatted(
                  Format.percent(all.getMin(), 2),
                  shares.stream().filter(share -> share >= NEAR_ENOUGH).count(),
                  SEEDS,
                  Format.percent(NEAR_ENOUGH, 2)));
    }
  }
}
