package fanfold.client.cli.sushi;

import fanfold.client.analysis.sushi.PickRanking;
import fanfold.client.cli.common.CommandContext;
import fanfold.client.cli.common.Converters;
import fanfold.client.cli.common.SimulatingCommand;
import fanfold.client.internal.text.Format;
import fanfold.client.report.Chart;
import fanfold.client.report.Report;
import fanfold.client.report.Section;
import fanfold.games.sushigo.referee.VisiblePosition;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.OrderReader;
import fanfold.games.sushigo.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Ranks the picks of one position by playing its round out. */
@Command(
    name = "advise",
    description = "Ranks the picks of one position, by playing its round out many times.",
    footer = {
      "",
      "Example:",
      "  fanfold sushi advise --rules original --hand squid,sashimi,maki3,egg \\",
      "      --table sashimi,sashimi,wasabi"
    })
final class AdviseCommand extends SimulatingCommand {

  @Option(
      names = "--hand",
      paramLabel = "CARDS",
      required = true,
      description = "The cards that you can pick from, as in \"squid, 2 sashimi\".")
  String hand = "";

  @Option(
      names = "--table",
      paramLabel = "CARDS",
      description = "Your cards in the order laid, with any desserts of earlier rounds.")
  String table = "";

  @Option(
      names = "--rival",
      paramLabel = "CARDS",
      description = "A rival's table; repeat it in passing order (default: random cards).")
  List<String> rivals = new ArrayList<>();

  @Option(
      names = "--order",
      paramLabel = "ORDER",
      description = "An order or a cheat sheet, or its file, to say what that would take.")
  @Nullable String orderText;

  @Option(
      names = "--games",
      paramLabel = "N",
      defaultValue = "10k",
      converter = Converters.Trials.class,
      description = "How often to play each pick out (default: ${DEFAULT-VALUE}).")
  long games;

  @Mixin RulesOptions game;

  @Override
  protected Report play(CommandContext run) {
    Rules rules = game.rules(run);
    VisiblePosition position =
        VisiblePosition.parse(
            rules, hand, Stream.concat(Stream.of(table), rivals.stream()).toList());
    Order order =
        orderText == null ? null : run.textOrFile(orderText).read(new OrderReader(rules)::order);
    PickRanking ranking = PickRanking.play(position, run.session(), run.seed(), games);
    List<PickRanking.Pick> picks = ranking.bestFirst();

    Report report =
        new Report(SushiText.title(rules) + ": take " + picks.getFirst().card())
            .add(
                new Section.Table(
                    List.of("pick", "points now", "lead (95% interval)"),
                    picks.stream().map(AdviseCommand::row).toList()))
            .say(
                """
                The lead is over the average rival when the round ends, in %s of each
                pick with the unseen cards dealt at random and all later picks made greedily.\
                """
                    .formatted(Format.count(games, "playout")))
            .add(
                new Chart.Intervals(
                    "Lead when the round ends",
                    "points",
                    1,
                    picks.stream().map(pick -> new Chart.Bar(pick.card(), pick.lead())).toList()))
            .put("games", games)
            .put("best", picks.getFirst().card())
            .put("picks", picks);
    List<String> close = ranking.tooCloseToCall();
    if (close.size() > 1) {
      report.say("Too close to call: " + String.join(", ", close) + ".");
    }
    if (order != null) {
      List<String> takes = position.bestBy(order).stream().map(Card::toString).toList();
      report.say("Your order takes " + String.join(" or ", takes) + ".").put("orderTakes", takes);
    }
    return report;
  }

  private static List<String> row(PickRanking.Pick pick) {
    return List.of(pick.card(), Integer.toString(pick.pointsNow()), Format.difference(pick.lead()));
  }
}
