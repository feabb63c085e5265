package fanfold.client.cli.sushi;

import static java.util.stream.Collectors.joining;

import fanfold.client.analysis.sushi.GameCost;
import fanfold.client.analysis.sushi.NamedOrder;
import fanfold.client.analysis.sushi.OrderResult;
import fanfold.client.analysis.sushi.OrderStudies;
import fanfold.client.cli.common.CommandContext;
import fanfold.client.cli.common.Converters;
import fanfold.client.cli.common.SimulatingCommand;
import fanfold.client.internal.text.Format;
import fanfold.client.report.Chart;
import fanfold.client.report.Report;
import fanfold.client.report.Section;
import fanfold.client.study.Result;
import fanfold.games.sushigo.SushiGo;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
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
    description = "Measures how often an order wins, or compares several on the same deals.",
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

  @Mixin OrderOptions given;

  @Option(
      names = "--games",
      paramLabel = "N",
      converter = Converters.Trials.class,
      description = "How many games each order plays (default: 1M, or fewer if they are slow).")
  @Nullable Long asked;

  @Mixin TableOptions table;

  @Override
  protected Report play(CommandContext run) {
    Match match = table.match(run);
    List<NamedOrder> named = given.read(match.rules(), run);
    List<Order> orders = NamedOrder.ordersOf(named);
    long games = asked != null ? asked : usualGames(match);
    List<Result> played =
        OrderStudies.comparing(run.study(SushiGo.NAME), match, orders).phase(PHASE).run(games);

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
    Report report =
        new Report(SushiText.title(match) + ", " + Format.count(games, "game"))
            .say(named.stream().map(SushiText::of).collect(joining("\n")))
            .add(new Section.Table(HEADINGS, rows))
            .put("games", games)
            .put("results", results);
    if (!leads.isEmpty()) {
      String lead = "points of win share ahead of " + named.getFirst().name() + " (95% interval)";
      report.add(new Section.Table(List.of("", lead), leads));
    }
    return report.add(new Chart.Intervals("Win share, with its 95% interval", "%", 100, bars));
  }

  /** It is the same for every order, so that separate runs with one seed share their deals. */
  static long usualGames(Match match) {
    return Math.clamp(GameCost.gamesIn(SECONDS_BY_DEFAULT, match, true), 1, MOST_BY_DEFAULT);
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
