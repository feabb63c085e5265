package fanfold.client.cli.battleship;

import fanfold.client.cli.Converters;
import fanfold.client.cli.Run;
import fanfold.client.cli.SimulatingCommand;
import fanfold.client.report.Chart;
import fanfold.client.report.Csv;
import fanfold.client.report.Format;
import fanfold.client.report.Report;
import fanfold.client.report.Section;
import fanfold.client.stats.Estimate;
import fanfold.core.Parameter;
import fanfold.core.Tally;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.shooters.Shooting;
import fanfold.games.battleship.shooters.Strategy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Measures strategies on the same fleets. */
@Command(
    name = "shoot",
    description = "Plays whole games, and counts the shots that each strategy needs.",
    footer = {"", "Example:", "  fanfold battleship shoot --strategy hunt --strategy density"})
final class ShootCommand extends SimulatingCommand {
  @Option(
      names = "--strategy",
      paramLabel = "NAME",
      split = ",",
      defaultValue = "density",
      description =
          "random, hunt, parity, density (the default) or best. Repeat it to compare on the same"
              + " fleets.")
  List<String> names = new ArrayList<>();

  @Option(
      names = "--games",
      paramLabel = "N",
      converter = Converters.Trials.class,
      description = "How many games each plays (default: 100,000, or fewer if they are slow).")
  @Nullable Long games;

  @Mixin SalvoOption salvo;
  @Mixin BoardOptions board;

  @Override
  protected Report play(Run run) {
    Rules rules = board.rules();
    List<Strategy> strategies = names.stream().map(Shooting.STRATEGY.reader()).distinct().toList();
    long usual =
        strategies.stream().mapToLong(each -> Shooting.usualGames(rules, each)).min().orElseThrow();
    long count = games == null ? usual : games;
    Map<String, String> parameters = board.parameters();
    parameters.put(Shooting.SHOTS_PER_TURN.name(), Integer.toString(salvo.shots));
    List<Map<String, String>> candidates =
        strategies.stream()
            .map(each -> Map.of(Shooting.STRATEGY.name(), Parameter.wordFor(each)))
            .toList();
    List<Tally> tallies =
        run.play(
            run.round(Shooting.NAME, parameters, "shoot", count)
                .withCandidates(candidates, candidates.size() > 1));
    List<Score> scores =
        IntStream.range(0, tallies.size())
            .mapToObj(i -> Score.of(strategies.get(i), tallies.get(i)))
            .toList();

    String salvos = salvo.shots == 1 ? "" : ", " + salvo.shots + " shots a turn";
    Report report =
        new Report("Battleship: " + rules + salvos + ", " + Format.count(count) + " games")
            .add(table(scores));
    if (scores.size() > 1) {
      report.add(differences(scores, tallies));
    }
    Score first = scores.getFirst();
    return report
        .add(distribution(scores))
        .attach("shots.csv", csv(scores))
        .put("rules", rules.toString())
        .put("placement", Parameter.wordFor(rules.placement()))
        .put("shotsPerTurn", salvo.shots)
        .put("games", count)
        .put("strategy", first.strategy())
        .put("meanShots", first.meanShots())
        .put("low", first.low())
        .put("high", first.high())
        .put("medianShots", first.medianShots())
        .put("results", scores);
  }

  private Section table(List<Score> scores) {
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
    int shown = headings.size() - (salvo.shots == 1 ? 1 : 0);
    return new Section.Table(
        headings.subList(0, shown),
        scores.stream().map(each -> row(each).subList(0, shown)).toList());
  }

  private static List<String> row(Score score) {
    int decimals = Format.decimalsFor((score.high() - score.low()) / 2);
    return List.of(
        score.strategy(),
        Format.decimal(score.meanShots(), decimals),
        Format.decimal(score.low(), decimals) + " to " + Format.decimal(score.high(), decimals),
        Integer.toString(score.quantile(0)),
        Integer.toString(score.quantile(0.1)),
        Integer.toString(score.medianShots()),
        Integer.toString(score.quantile(0.9)),
        Integer.toString(score.quantile(1)),
        Format.decimal(score.meanTurns(), 2));
  }

  private static Section differences(List<Score> scores, List<Tally> tallies) {
    List<List<String>> rows = new ArrayList<>();
    for (int i = 1; i < scores.size(); i++) {
      Estimate more = Estimate.ofMean(tallies.get(i).momentsOf(Tally.difference(Shooting.SHOTS)));
      // Points are hundredths.
      Estimate scaled = new Estimate(more.mean() / 100, more.low() / 100, more.high() / 100);
      rows.add(List.of(scores.get(i).strategy(), Format.points(scaled)));
    }
    String heading = "shots more than " + scores.getFirst().strategy() + " (95% interval)";
    return new Section.Table(List.of("", heading), rows);
  }

  private static Chart distribution(List<Score> scores) {
    int from = scores.stream().mapToInt(each -> each.quantile(0)).min().orElseThrow();
    int to = scores.stream().mapToInt(each -> each.quantile(1)).max().orElseThrow();
    List<Chart.Series> series =
        scores.stream()
            .map(
                each ->
                    new Chart.Series(
                        each.strategy(),
                        each.gamesByShots().subList(from, to + 1).stream()
                            .map(count -> 100.0 * count / each.games())
                            .toList()))
            .toList();
    List<String> labels = IntStream.rangeClosed(from, to).mapToObj(Integer::toString).toList();
    return new Chart.Plot(
        "Shots needed", "shots", "% of games", labels, series, scores.size() == 1);
  }

  private static String csv(List<Score> scores) {
    List<List<Object>> rows = new ArrayList<>(List.of(List.of("strategy", "shots", "games")));
    for (Score score : scores) {
      for (int shots = score.quantile(0); shots <= score.quantile(1); shots++) {
        rows.add(List.of(score.strategy(), shots, score.gamesByShots().get(shots)));
      }
    }
    return Csv.of(rows);
  }
}
