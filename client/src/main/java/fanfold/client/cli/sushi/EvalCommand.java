package fanfold.client.cli.sushi;

import static java.util.stream.Collectors.joining;

import fanfold.client.cli.Converters;
import fanfold.client.cli.Run;
import fanfold.client.cli.SimulatingCommand;
import fanfold.client.report.Chart;
import fanfold.client.report.Format;
import fanfold.client.report.Report;
import fanfold.client.report.Section;
import fanfold.core.Tally;
import fanfold.games.sushigo.SushiGo;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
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

  @Option(
      names = "--order",
      paramLabel = "ORDER",
      required = true,
      description = RulesOptions.ORDER_HELP)
  List<String> orderTexts = new ArrayList<>();

  @Option(
      names = "--games",
      paramLabel = "N",
      defaultValue = "1M",
      converter = Converters.Trials.class,
      description = "How many games each order plays (default: ${DEFAULT-VALUE}).")
  long games;

  @Mixin TableOptions table;

  @Override
  protected Report play(Run run) {
    Match match = table.match(run);
    List<Order> orders =
        orderTexts.stream().map(text -> RulesOptions.order(text, match.rules(), run)).toList();
    List<Tally> tallies =
        run.play(
            run.round(SushiGo.NAME, SushiGo.parametersOf(match), PHASE, games)
                .withCandidates(
                    orders.stream()
                        .map(order -> Map.of(SushiGo.ORDER.name(), order.toString()))
                        .toList(),
                    orders.size() > 1));
    List<Result> results = eachOrder(i -> Result.of(orders.get(i).words(), tallies.get(i)));

    Report report =
        new Report(TableOptions.title(match) + ", " + Format.count(games) + " games")
            .say(eachOrder(i -> name(i) + ": " + orders.get(i)).stream().collect(joining("\n")))
            .add(
                new Section.Table(
                    List.of(
                        "", "win share", "95% interval", "wins", "ties", "losses", "mean score"),
                    eachOrder(i -> row(name(i), results.get(i)))))
            .put("games", games)
            .put("results", results);
    if (orders.size() > 1) {
      List<List<String>> differences =
          IntStream.range(1, orders.size())
              .mapToObj(
                  i -> List.of(name(i), Format.points(Result.WIN_SHARE.difference(tallies.get(i)))))
              .toList();
      report.add(
          new Section.Table(List.of("", "points ahead of order 1 (95% interval)"), differences));
    }
    List<Chart.Bar> bars = eachOrder(i -> new Chart.Bar(name(i), results.get(i).share()));
    return report.add(new Chart.Intervals("Win share, with its 95% interval", "%", 100, bars));
  }

  private <T> List<T> eachOrder(IntFunction<T> byIndex) {
    return IntStream.range(0, orderTexts.size()).mapToObj(byIndex).toList();
  }

  private static String name(int index) {
    return "order " + (index + 1);
  }

  private static List<String> row(String name, Result result) {
    return List.of(
        name,
        Format.percent(result.share()),
        Format.percentInterval(result.share()),
        Format.count(result.wins()),
        Format.count(result.ties()),
        Format.count(result.losses()),
        Format.decimal(result.meanScore(), 2));
  }
}
