package fanfold.client.cli.sushi;

import fanfold.client.analysis.game.Balance;
import fanfold.client.analysis.game.GameBalance;
import fanfold.client.cli.game.BalanceOptions;
import fanfold.client.cli.game.BalanceReport;
import fanfold.client.cli.options.Assignments;
import fanfold.client.cli.run.CommandContext;
import fanfold.client.cli.run.SimulatingCommand;
import fanfold.client.report.Report;
import fanfold.games.sushigo.SushiGo;
import fanfold.games.sushigo.SushiGoGame;
import fanfold.games.sushigo.rules.Rules;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Reports on the balance of a rule set. */
@Command(
    name = "balance",
    description =
        "Tells which cards of a rule set are too strong or useless, and how much skill counts. The usual player is regular. --vary takes rules and players.",
    footer = {
      "",
      "Examples:",
      "  fanfold sushi balance --rules house.yaml",
      "  fanfold sushi balance --vary rules=original,house.yaml --players 4"
    })
final class BalanceCommand extends SimulatingCommand {
  @Mixin RulesOptions game;
  @Mixin BalanceOptions options;
  @Mixin WeightsOption weights;

  @Override
  protected boolean alwaysKeepsFolder() {
    return true;
  }

  @Override
  protected Report play(CommandContext run) {
    List<Assignments> variants =
        Assignments.all(
            options.varied(), Set.of("rules", "players"), _ -> false, Balance.MOST_VARIANTS);
    List<Rules> rules =
        variants.stream().map(each -> game.with(each.values()).asNamed(run::textOrFile)).toList();
    List<GameBalance> found =
        options.measure(
            run.study(SushiGoGame.NAME)
                .candidates(rules.stream().map(each -> candidateOf(each, run)).toList()),
            run);
    return BalanceReport.of(
        rules.size() == 1 ? SushiText.title(rules.getFirst()) : "Sushi Go",
        IntStream.range(0, found.size())
            .mapToObj(i -> found.get(i).called(variants.get(i).values()))
            .toList());
  }

  private Map<String, String> candidateOf(Rules rules, CommandContext run) {
    Map<String, String> values = new HashMap<>(SushiGo.parametersOf(rules));
    values.put(SushiGo.WEIGHTS.name(), weights.trainedApart(rules, run));
    return values;
  }
}
