package fanfold.client.cli.sushi;

import fanfold.client.analysis.sushi.CheatSheetBuilder;
import fanfold.client.analysis.sushi.FictitiousPlay;
import fanfold.client.analysis.sushi.GameCost;
import fanfold.client.analysis.sushi.OrderSimplifier;
import fanfold.client.analysis.sushi.OrderStudies;
import fanfold.client.cli.common.CommandContext;
import fanfold.client.cli.common.Converters;
import fanfold.client.cli.common.SearchOptions;
import fanfold.client.cli.common.SimulatingCommand;
import fanfold.client.internal.search.StagedSearch;
import fanfold.client.report.Format;
import fanfold.client.report.Report;
import fanfold.client.run.Forecast;
import fanfold.core.BadInput;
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
  private static final long MOST_BY_DEFAULT = 360_000_000;
  private static final double SECONDS_BY_DEFAULT = 25;
  // One part in so many of the budget goes to the cheat sheet.
  private static final int PARTS = 6;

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
  protected Report play(CommandContext run) {
    Match match = table.match(run);
    long budget = budget(match, search.population());
    int searches = robust ? FictitiousPlay.SEARCHES : 1;
    run.expect(
        new Forecast(
            (double) budget, searches * StagedSearch.USUAL_ROUNDS + OrderSimplifier.USUAL_ROUNDS));

    OrderStudies games = new OrderStudies(run, situational, search);
    Report report = robust ? searchRobustly(match, games, budget) : search(match, games, budget);
    return report.put("gamesPlayed", games.played());
  }

  private static Report search(Match match, OrderStudies games, long budget) {
    Report report = new Report(SushiText.title(match));
    BestOrderReport best =
        new BestOrderReport(games.search("search", match, budget - budget / PARTS), match.rules());
    best.describe(report);
    CheatSheetBuilder.play(best.order(), match, games, budget - games.played()).addTo(report);
    best.draw(report);
    return report;
  }

  private static Report searchRobustly(Match match, OrderStudies games, long budget) {
    Report report = new Report(SushiText.title(match.rules()) + " against its counters");
    FictitiousPlay alternation = new FictitiousPlay(match, games);
    RobustOrderReport best = alternation.run(budget - budget / PARTS);
    best.addTo(report);
    CheatSheetBuilder.play(
            best.order(), alternation.againstAllCounters(), games, budget - games.played())
        .addTo(report);
    return report;
  }

  private long budget(Match match, int population) {
    long shares = robust ? FictitiousPlay.SEARCHES + 1 : 1;
    long least =
        shares * StagedSearch.LEAST_TRIALS_AN_INDIVIDUAL * population * PARTS / (PARTS - 1);
    if (given == null) {
      Order any = Order.of(situational ? match.rules().entries() : match.rules().plainEntries());
      long usual = Math.min(affordable(match), MOST_BY_DEFAULT);
      return Math.max(least, robust ? 2 * Math.min(usual, affordable(match.against(any))) : usual);
    }
    if (given < least) {
      throw new BadInput(
          "a population of %s needs a budget of at least %s, not %s"
              .formatted(Format.count(population), Format.count(least), Format.count(given)));
    }
    return given;
  }

  private long affordable(Match match) {
    return GameCost.gamesIn(SECONDS_BY_DEFAULT, match, situational);
  }
}
