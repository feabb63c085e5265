package fanfold.client.cli.sushi;

import static java.util.stream.Collectors.joining;

import fanfold.client.analysis.sushi.OrderResult;
import fanfold.client.analysis.sushi.OrderStudies;
import fanfold.client.cli.options.Converters;
import fanfold.client.cli.run.CommandContext;
import fanfold.client.cli.run.SimulatingCommand;
import fanfold.client.internal.text.Format;
import fanfold.client.report.Chart;
import fanfold.client.report.Report;
import fanfold.client.report.Section;
import fanfold.client.study.Result;
import fanfold.client.study.Study;
import fanfold.games.sushigo.GameCost;
import fanfold.games.sushigo.SushiGo;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Strategy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Measures orders on the same deals. */
@Command(
    name = "eval",
    description =
        "Measures how often an order or a player wins, or compares several on the same deals. The opponent is random by default.",
    footer = {
      "",
      "Example:",
      "  fanfold sushi eval --order mine.txt --order yours.txt --games 10M"
    })
final class EvalCommand extends SimulatingCommand {
  static final String PHASE = "eval";

  private static final long MOST_BY_DEFAULT = 1_000_000;
  private static final double SECONDS_BY_DEFAULT = 10;
  private static final List<String> HEADINGS =
      List.of("", "win share", "95% interval", "wins", "ties", "losses", "mean score");

  @Mixin PlayerOptions given;

  @Option(
      names = "--games",
      paramLabel = "N",
      converter = Converters.Trials.class,
      description = "How many games each order plays (default: 1M, or fewer if they are slow).")
  @Nullable Long asked;

  @Mixin TableOptions table;

  @Override
  protected Report play(CommandContext run) {
    Match untrained = table.match(run);
    List<PlayerOptions.Entrant> named = given.read(untrained.rules(), run);
    List<Strategy> orders = PlayerOptions.strategiesOf(named);
    Match match = table.trained(untrained, orders, run);
    long games =
        asked != null
            ? asked
            : Math.clamp(
                GameCost.of(match, orders).roundTrialsIn(SECONDS_BY_DEFAULT), 1, MOST_BY_DEFAULT);
    Study study = OrderStudies.comparing(run.study(SushiGo.NAME), match, orders).phase(PHASE);
    List<Result> played = study.run(games);

    List<OrderResult> results = new ArrayList<>();
    List<List<String>> rows = new ArrayList<>();
    List<List<String>> leads = new ArrayList<>();
    List<Chart.Bar> bars = new ArrayList<>();
    for (int i = 0; i < orders.size(); i++) {
      String name = named.get(i).name();
      OrderResult result = OrderResult.of(orders.get(i), played.get(i).tally());
      results.add(result);
      rows.add(row(name, result));
      bars.add(new Chart.Bar(name, result.share()));
      if (result.difference() != null) {
        leads.add(List.of(name, Format.points(result.difference())));
      }
    }
    Report report = new Report(SushiText.title(match) + ", " + Format.count(games, "game"));
    String listed =
        named.stream()
            .filter(each -> each.strategy() instanceof Order)
            .map(SushiText::of)
            .collect(joining("\n"));
    if (!listed.isEmpty()) {
      report.say(listed);
    }
    report
        .add(new Section.Table(HEADINGS, rows))
        .say("Par is " + SushiText.par(match.rules()) + ".")
        .put("par", 1.0 / match.rules().players())
        .put("games", games)
        .put("results", results);
    if (!leads.isEmpty()) {
      String lead = "points of win share ahead of " + named.getFirst().name() + " (95% interval)";
      report.add(new Section.Table(List.of("", lead), leads));
    }
    return report.add(new Chart.Intervals("Win share, with its 95% interval", "%", 100, bars));
  }

  private static List<String> row(String name, OrderResult result) {
    return List.of(
        name,
        Format.percent(result.share()),
        Format.percentInterval(result.share()),
        Format.count(result.wins()),
        Format.count(result.ties()),
        Format.count(result.losses()),
        Format.decimal(result.meanScore(), 2));
  }

  @Override
  public Optional<String> lengthOption() {
    return Optional.of("--games");
  }
}
