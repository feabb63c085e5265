package fanfold.client.cli.sushi;

import fanfold.client.analysis.sushi.CheatSheetBuilder;
import fanfold.client.analysis.sushi.OrderStudies;
import fanfold.client.analysis.sushi.ShippedSheets;
import fanfold.client.analysis.sushi.WeightsCache;
import fanfold.client.cli.run.CommandContext;
import fanfold.client.cli.run.SimulatingCommand;
import fanfold.client.report.Report;
import fanfold.games.sushigo.SushiGo;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Strategy;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Shows the cheat sheet that ships for some rules, or else makes one. */
@Command(
    name = "sheet",
    description = {
      "Gives you a cheat sheet, and a page with it for printing or for a phone.",
      "Those of the named rule sets are ready at once. Any other rules are searched first."
    },
    footer = {"", "Example:", "  fanfold sushi sheet --rules party:my-first-meal --players 4"})
final class SheetCommand extends SimulatingCommand {
  private static final long GAMES_TO_MEASURE = 10_000;

  @Mixin RulesOptions game;

  @Override
  protected boolean searches() {
    return true;
  }

  @Override
  protected Report play(CommandContext run) {
    Rules rules = game.asNamed(run::textOrFile);
    Strategy opponent = game.opponent(run::textOrFile);
    String weights = new WeightsCache(run.cache()).weightsFor(rules, run.session(), run::note);
    Match match = new Match(rules, List.of(opponent), weights);
    return ShippedSheets.of(match)
        .map(sheet -> measured(sheet, match, run))
        .orElseGet(() -> SearchCommand.searchAsUsual(match, run))
        .put("par", 1.0 / rules.players());
  }

  private static Report measured(Order sheet, Match match, CommandContext run) {
    OrderStudies studies =
        new OrderStudies(run.study(SushiGo.NAME), run.session(), true, run::stage);
    Report report = new Report(SushiText.title(match));
    new CheatSheetReport(CheatSheetBuilder.measure(sheet, match, studies, GAMES_TO_MEASURE))
        .addTo(report);
    return report;
  }
}
