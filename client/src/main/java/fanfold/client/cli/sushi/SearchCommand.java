package fanfold.client.cli.sushi;

import fanfold.client.analysis.sushi.BestOrder;
import fanfold.client.analysis.sushi.CheatSheetBuilder;
import fanfold.client.analysis.sushi.ExhaustiveSearch;
import fanfold.client.analysis.sushi.FictitiousPlay;
import fanfold.client.analysis.sushi.OrderStudies;
import fanfold.client.analysis.sushi.RobustOrder;
import fanfold.client.analysis.sushi.SearchBudget;
import fanfold.client.cli.options.Converters;
import fanfold.client.cli.options.SearchOptions;
import fanfold.client.cli.run.CommandContext;
import fanfold.client.cli.run.SimulatingCommand;
import fanfold.client.dispatch.Forecast;
import fanfold.client.report.Report;
import fanfold.core.BadInput;
import fanfold.games.sushigo.SushiGo;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Strategy;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Finds the order that wins most, and makes a cheat sheet of it. */
@Command(
    name = "search",
    description = {
      "Finds the order of the cards that wins most often, and a cheat sheet.",
      "Without --opponent, it plays against the rule set's own: regular, with situations, or random for fourteen."
    },
    footer = {"", "Example:", "  fanfold sushi search --rules original --players 4"})
final class SearchCommand extends SimulatingCommand {
  @Option(
      names = "--games",
      paramLabel = "N",
      converter = Converters.Trials.class,
      description = "How many games to play in all (default: 155M, or fewer if they are slow).")
  @Nullable Long given;

  @Option(
      names = "--situational",
      description = "Also rank cards by what is on the table, as in sashimi-if-third.")
  boolean askedForSituations;

  @Option(names = "--robust", description = "Look for the order that is hardest to counter.")
  boolean robust;

  @Option(
      names = "--exhaustive",
      description =
          "Then race every plain order, and say how sure the best is. The opponent is random by default.")
  boolean exhaustive;

  @Mixin TableOptions table;
  @Mixin SearchOptions search;

  @Override
  protected boolean searches() {
    return true;
  }

  @Override
  protected Report play(CommandContext run) {
    Rules rules = table.game.asNamed(run::textOrFile);
    Strategy usual = exhaustive ? Strategy.Named.RANDOM : table.game.opponent(run::textOrFile);
    boolean situational =
        askedForSituations || (table.opponents.isEmpty() && !Match.suitsKernel(usual));
    // A robust search makes its own opponents, and only starts from this one.
    Match untrained =
        table.match(rules, run::textOrFile, run::remark, robust ? Strategy.Named.RANDOM : usual);
    if (exhaustive && robust) {
      throw new BadInput("--exhaustive and --robust are two searches; give only one");
    }
    if (exhaustive) {
      ExhaustiveSearch.requireFeasible(untrained, situational);
    }
    SearchBudget budget =
        SearchBudget.of(given, untrained, situational, robust, search.population());
    OrderStudies studies =
        new OrderStudies(
            search.applyTo(run.study(SushiGo.NAME)), run.session(), situational, run::stage);
    // Weights are needed whoever the opponents are, since every sheet is measured against regular.
    Match match = untrained.withWeights(table.weights.text(rules, run));
    Forecast forecast = budget.forecast(match, studies);
    run.session().expect(exhaustive ? ExhaustiveSearch.forecastAfter(forecast, match) : forecast);
    if (exhaustive) {
      return searchAll(match, studies, budget, run);
    }
    Report report =
        robust ? searchRobustly(match, studies, budget) : search(match, studies, budget);
    return report.put("par", 1.0 / rules.players()).put("gamesPlayed", studies.played());
  }

  /**
   * The search that these rules get without any option, where the opponent is the rule set's own.
   */
  static Report searchAsUsual(Match match, CommandContext run) {
    boolean situational = !Match.suitsKernel(match.opponents().getFirst());
    SearchBudget budget = SearchBudget.of(null, match, situational, false, null);
    OrderStudies studies =
        new OrderStudies(run.study(SushiGo.NAME), run.session(), situational, run::stage);
    run.session().expect(budget.forecast(match, studies));
    return search(match, studies, budget);
  }

  private static Report search(Match match, OrderStudies studies, SearchBudget budget) {
    BestOrder found = budget.findOrder(match, studies);
    BestOrderReport best = new BestOrderReport(found, match, studies.played());
    CheatSheetReport sheet =
        new CheatSheetReport(CheatSheetBuilder.play(found.order(), match, studies, budget));
    Report report = new Report(SushiText.title(match));
    if (found.order().isSituational()) {
      sheet.addTo(report);
      best.describe(report);
    } else {
      best.describe(report);
      sheet.addTo(report);
    }
    best.draw(report);
    return report;
  }

  private static Report searchAll(
      Match match, OrderStudies studies, SearchBudget budget, CommandContext run) {
    Order good =
        OrderStudies.orderOf(studies.search(match, budget.forOrder()).best(), match.rules());
    ExhaustiveSearch.Outcome outcome =
        new ExhaustiveSearch(match, run.session(), run.seed()).run(good, run::stage);
    Report report = new Report(SushiText.title(match));
    new ExhaustiveReport(outcome, match).addTo(report);
    new CheatSheetReport(CheatSheetBuilder.play(outcome.order(), match, studies, budget))
        .addTo(report);
    return report
        .put("par", 1.0 / match.rules().players())
        .put("gamesPlayed", studies.played() + outcome.games());
  }

  private static Report searchRobustly(Match match, OrderStudies studies, SearchBudget budget) {
    Report report = new Report(SushiText.title(match.rules()) + " against its counters");
    FictitiousPlay alternation = new FictitiousPlay(match, studies);
    RobustOrder found = alternation.run(budget.forOrder());
    new RobustOrderReport(found).addTo(report);
    new CheatSheetReport(
            CheatSheetBuilder.play(
                found.order(), alternation.againstAllCounters(), studies, budget))
        .addTo(report);
    return report;
  }
}
