package fanfold.client.cli.sushi;

import static java.util.stream.Collectors.joining;

import fanfold.client.analysis.sushi.OpenQuestions;
import fanfold.client.analysis.sushi.PickRanking;
import fanfold.client.cli.options.Converters;
import fanfold.client.cli.run.CommandContext;
import fanfold.client.cli.run.SimulatingCommand;
import fanfold.client.report.Report;
import fanfold.client.run.Session;
import fanfold.client.study.Study;
import fanfold.core.BadInput;
import fanfold.games.sushigo.SushiGo;
import fanfold.games.sushigo.advice.Readings;
import fanfold.games.sushigo.advice.TypedPosition;
import fanfold.games.sushigo.advice.VisiblePosition;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.OrderReader;
import fanfold.games.sushigo.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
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
          "All your cards in the order laid, with any desserts of earlier rounds before a slash, as in \"2 pudding / egg\" (default: unknown).")
  String table = TypedPosition.UNKNOWN;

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
      names = "--prizes",
      paramLabel = "A,B",
      description =
          "The uramaki prizes claimed in this round, listed like the scores, as in 0,8+2,5; or none.")
  String prizes = "";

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
    Rules rules = game.asNamed(run::textOrFile);
    Readings readings =
        Readings.of(
            TypedPosition.parse(
                rules,
                round,
                scores,
                prizes,
                Stream.concat(Stream.of(hand), rivalHands.stream()).toList(),
                Stream.concat(Stream.of(table), rivals.stream()).toList()));
    VisiblePosition position = readings.likeliest();
    Order order = orderText == null ? null : run.readList(orderText, new OrderReader(rules)::order);
    String policy = weights.text(rules, run);
    requireOneAnswer(readings, policy, run.seed());
    long games = asked != null ? asked : PickRanking.playoutsIn(SECONDS_BY_DEFAULT, position);
    Report report =
        AdviceReport.of(
            readings, PickRanking.play(position, policy, run.session(), run.seed(), games), games);
    if (order != null) {
      List<String> takes = position.bestBy(order).stream().map(Card::toString).toList();
      report.say("Your order takes " + String.join(" or ", takes) + ".").put("orderTakes", takes);
    }
    return report;
  }

  /** This plays in a local session of its own, so that a question leaves no folder and no bill. */
  private static void requireOneAnswer(Readings readings, String weights, long seed) {
    try (Session local = Study.of(SushiGo.NAME, seed).open()) {
      Set<Readings.Doubt> open = OpenQuestions.of(readings, weights, local, seed);
      if (!open.isEmpty()) {
        throw new BadInput(
            open.stream()
                .map(AdviseCommand::question)
                .collect(joining(". It also depends on ", "the advice depends on ", "")));
      }
    }
  }

  private static String question(Readings.Doubt doubt) {
    return switch (doubt) {
      case EARLIER_DESSERTS ->
          "which desserts are from earlier rounds, since cards may have been discarded. List those before a slash on each table, as in \"2 pudding / egg\" or \"none / pudding, egg\"";
      case PRIZES ->
          "who has claimed which uramaki prize in this round. Give --prizes, as in 0,8,5 or none, and leave them out of --scores";
    };
  }
}
