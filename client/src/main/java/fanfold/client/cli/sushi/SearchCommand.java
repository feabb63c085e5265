package fanfold.client.cli.sushi;

import fanfold.client.analysis.sushi.CheatSheetBuilder;
import fanfold.client.analysis.sushi.FictitiousPlay;
import fanfold.client.analysis.sushi.OrderStudies;
import fanfold.client.analysis.sushi.RobustOrder;
import fanfold.client.analysis.sushi.SearchBudget;
import fanfold.client.cli.common.CommandContext;
import fanfold.client.cli.common.Converters;
import fanfold.client.cli.common.SearchOptions;
import fanfold.client.cli.common.SimulatingCommand;
import fanfold.client.report.Report;
import fanfold.client.study.Study;
import fanfold.games.sushigo.SushiGo;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Finds the order that wins most, and makes a cheat sheet of it. */
@Command(
    name = "search",
    description = "Finds the order of the cards that wins most often, and a cheat sheet.",
    footer = {"", "Example:", "  fanfold sushi search --rules original --players 4 --situational"})
final class SearchCommand extends SimulatingCommand {

  @Option(
      names = "--games",
      paramLabel = "N",
      converter = Converters.Trials.class,
      description = "How many games to play in all (default: 360M, or fewer if they are slow).")
  @Nullable Long given;

  @Option(
      names = "--situational",
      description = "Also rank cards by what is on the table, as in sashimi-if-third.")
  boolean situational;

  @Option(names = "--robust", description = "Look for the order that is hardest to counter.")
  boolean robust;

  @Mixin TableOptions table;
  @Mixin SearchOptions search;

  @Override
  protected boolean alwaysKeepsFolder() {
    return true;
  }

  @Override
  protected boolean searches() {
    return true;
  }

  @Override
  protected Report play(CommandContext run) {
    Match match = table.match(run);
    SearchBudget budget = SearchBudget.of(given, match, situational, robust, search.population());
    Study study = search.applyTo(run.study(SushiGo.NAME));
    OrderStudies games = new OrderStudies(study, run.session(), situational, run::stage);
    run.session().expect(budget.forecast(match, games));
    Report report = robust ? searchRobustly(match, games, budget) : search(match, games, budget);
    return report.put("gamesPlayed", games.played());
  }

  private static Report search(Match match, OrderStudies games, SearchBudget budget) {
    Report report = new Report(SushiText.title(match));
    BestOrderReport best =
        new BestOrderReport(games.search(match, budget.forOrder()), match.rules());
    best.describe(report);
    addSheet(best.order(), match, games, budget, report);
    best.draw(report);
    return report;
  }

  private static Report searchRobustly(Match match, OrderStudies games, SearchBudget budget) {
    Report report = new Report(SushiText.title(match.rules()) + " against its counters");
    FictitiousPlay alternation = new FictitiousPlay(match, games);
    RobustOrder found = alternation.run(budget.forOrder());
    new RobustOrderReport(found).addTo(report);
    addSheet(found.order(), alternation.againstAllCounters(), games, budget, report);
    return report;
  }

  private static void addSheet(
      Order order, Match match, OrderStudies games, SearchBudget budget, Report report) {
    new CheatSheetReport(
            CheatSheetBuilder.play(order, match, games, budget.games() - games.played()))
        .addTo(report);
  }
}
