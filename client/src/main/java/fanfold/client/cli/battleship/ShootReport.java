package fanfold.client.cli.battleship;

import static fanfold.games.battleship.shooters.ShootingSimulation.SHOTS_PER_TURN;

import fanfold.client.analysis.battleship.ShotStatistics;
import fanfold.client.analysis.battleship.StrategyComparison.StrategyResult;
import fanfold.client.internal.text.Csv;
import fanfold.client.internal.text.Format;
import fanfold.client.report.Chart;
import fanfold.client.report.Report;
import fanfold.client.report.Section;
import fanfold.core.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The report of {@code shoot}. */
final class ShootReport {
  private final List<RulesCandidate> candidates;
  private final List<ShotStatistics> scores;
  private final List<List<String>> differences = new ArrayList<>();

  ShootReport(List<RulesCandidate> candidates, List<StrategyResult> results) {
    this.candidates = candidates;
    scores = results.stream().map(StrategyResult::statistics).toList();
    for (StrategyResult result : results) {
      String label = result.statistics().label();
      result
          .extraShots()
          .ifPresent(extra -> differences.add(List.of(label, Format.difference(extra))));
    }
  }

  Report report() {
    RulesCandidate candidate = candidates.getFirst();
    ShotStatistics first = scores.getFirst();
    List<Integer> salvos =
        candidates.stream().map(each -> each.get(SHOTS_PER_TURN)).distinct().toList();
    boolean withTurns = !salvos.equals(List.of(1));
    String salvo =
        withTurns && salvos.size() == 1 ? ", " + salvos.getFirst() + " shots per turn" : "";
    Report report =
        new Report(
                RulesCandidate.title(candidates)
                    + salvo
                    + ", "
                    + Format.count(first.games(), "game"))
            .add(table(withTurns));
    if (!differences.isEmpty()) {
      String heading = "extra shots compared with " + first.strategy() + " (95% interval)";
      report.add(new Section.Table(List.of("", heading), differences));
    }
    return report
        .add(distribution())
        .attach("shots.csv", csv())
        .put("rules", candidate.rules().toString())
        .put("placement", Parameter.wordFor(candidate.rules().placement()))
        .put("shotsPerTurn", salvos.getFirst())
        .put("games", first.games())
        .put("strategy", first.strategy())
        .put("meanShots", first.meanShots())
        .put("low", first.low())
        .put("high", first.high())
        .put("medianShots", first.medianShots())
        .put("results", scores);
  }

  private Section table(boolean withTurns) {
    List<String> headings =
        List.of(
            "strategy",
            "mean shots",
            "95% interval",
            "fewest",
            "10%",
            "median",
            "90%",
            "most",
            "mean turns");
    int shown = headings.size() - (withTurns ? 0 : 1);
    return new Section.Table(
        headings.subList(0, shown),
        scores.stream().map(each -> row(each).subList(0, shown)).toList());
  }

  private static List<String> row(ShotStatistics score) {
    int decimals = Format.decimalsFor(score.margin());
    return List.of(
        score.label(),
        Format.decimal(score.meanShots(), decimals),
        Format.decimal(score.low(), decimals) + " to " + Format.decimal(score.high(), decimals),
        Integer.toString(score.quantile(0)),
        Integer.toString(score.quantile(0.1)),
        Integer.toString(score.medianShots()),
        Integer.toString(score.quantile(0.9)),
        Integer.toString(score.quantile(1)),
        Format.decimal(score.meanTurns(), 2));
  }

  private Chart distribution() {
    int from = scores.stream().mapToInt(each -> each.quantile(0)).min().orElseThrow();
    int to = scores.stream().mapToInt(each -> each.quantile(1)).max().orElseThrow();
    List<Integer> shots = IntStream.rangeClosed(from, to).boxed().toList();
    List<String> labels = shots.stream().map(String::valueOf).toList();
    List<Chart.Series> series = scores.stream().map(each -> series(each, shots)).toList();
    return new Chart.Plot(
        "Shots needed", "shots", "% of games", labels, series, scores.size() == 1);
  }

  private static Chart.Series series(ShotStatistics score, List<Integer> shots) {
    return new Chart.Series(score.label(), shots.stream().map(score::percentOf).toList());
  }

  private String csv() {
    List<List<Object>> rows =
        new ArrayList<>(List.of(List.of("variant", "strategy", "shots", "games")));
    for (ShotStatistics score : scores) {
      for (int shots = score.quantile(0); shots <= score.quantile(1); shots++) {
        rows.add(List.of(score.variant(), score.strategy(), shots, score.gamesOf(shots)));
      }
    }
    return Csv.of(rows);
  }
}
