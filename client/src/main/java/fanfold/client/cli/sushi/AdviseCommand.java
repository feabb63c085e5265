package fanfold.client.cli.sushi;

import fanfold.client.analysis.sushi.PickRanking;
import fanfold.client.cli.common.CommandContext;
import fanfold.client.cli.common.Converters;
import fanfold.client.cli.common.SimulatingCommand;
import fanfold.client.report.Report;
import fanfold.games.sushigo.SushiGoPick;
import fanfold.games.sushigo.advice.VisiblePosition;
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

/** Ranks the moves of one position by their chance of winning the game. */
@Command(
    name = "advise",
    description = "Gives each pick's chance of winning the game, against rivals who block.",
    footer = {
      "",
      "Example:",
      "  fanfold sushi advise --rules original --round 3 --scores 30,28 --hand sashimi,salmon,egg \\",
      "    --table '2 sashimi, 2 tempura, 3 dumpling'"
    })
final class AdviseCommand extends SimulatingCommand {
  private static final double SECONDS_BY_DEFAULT = 1.5;

  static final class RoundNumber extends Converters.Whole {
    RoundNumber() {
      super(1, Rules.MAX_ROUNDS);
    }
  }

  @Option(
      names = "--hand",
      paramLabel = "CARDS",
      required = true,
      description = "The cards that you can pick from, as in \"squid, 2 sashimi\".")
  String hand = "";

  @Option(
      names = "--table",
      paramLabel = "CARDS",
      description =
          "All your cards in the order laid, with any desserts of earlier rounds (default: unknown).")
  String table = VisiblePosition.UNKNOWN;

  @Option(
      names = "--rival",
      paramLabel = "CARDS",
      description =
          "A rival's table; repeat it in passing order, with ? for one that you leave out.")
  List<String> rivals = new ArrayList<>();

  @Option(
      names = "--rival-hand",
      paramLabel = "CARDS",
      description =
          "A rival's hand, if you have passed it and know what is left; repeat it likewise.")
  List<String> rivalHands = new ArrayList<>();

  @Option(
      names = "--round",
      paramLabel = "N",
      converter = RoundNumber.class,
      description = "Which round it is (default: 1).")
  int round = 1;

  @Option(
      names = "--scores",
      paramLabel = "A,B",
      description =
          "The points from earlier rounds: yours, then the rivals' in passing order (default: level).")
  String scores = "";

  @Option(
      names = "--order",
      paramLabel = "ORDER",
      description = "An order or a cheat sheet, or its file, to say what that would take.")
  @Nullable String orderText;

  @Option(
      names = "--games",
      paramLabel = "N",
      converter = Converters.Trials.class,
      description = "How often to play each pick out (default: up to 20k, for about two seconds).")
  @Nullable Long asked;

  @Mixin RulesOptions game;
  @Mixin WeightsOption weights;

  @Override
  protected Report play(CommandContext run) {
    Rules rules = game.rules(run::textOrFile);
    VisiblePosition position =
        VisiblePosition.parse(
            rules,
            round,
            SushiGoPick.scoresIn(scores),
            Stream.concat(Stream.of(hand), rivalHands.stream()).toList(),
            Stream.concat(Stream.of(table), rivals.stream()).toList());
    Order order = orderText == null ? null : run.readList(orderText, new OrderReader(rules)::order);
    long games = asked != null ? asked : PickRanking.playoutsIn(SECONDS_BY_DEFAULT, position);
    Report report =
        AdviceReport.of(
            position,
            PickRanking.play(position, weights.text(rules, run), run.session(), run.seed(), games),
            games);
    if (order != null) {
      List<String> takes = position.bestBy(order).stream().map(Card::toString).toList();
      report.say("Your order takes " + String.join(" or ", takes) + ".").put("orderTakes", takes);
    }
    return report;
  }
}
