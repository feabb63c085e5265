package fanfold.client.cli.dice;

import fanfold.client.analysis.dice.DiceGame;
import fanfold.client.cli.options.Converters;
import fanfold.client.cli.run.CommandContext;
import fanfold.client.cli.run.SimulatingCommand;
import fanfold.client.internal.text.Format;
import fanfold.client.report.Chart;
import fanfold.client.report.Report;
import fanfold.core.BadInput;
import fanfold.games.dice.Condition;
import fanfold.games.dice.Dice;
import fanfold.games.dice.Question;
import fanfold.games.dice.Roll;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Answers a question about dice exactly, and again by simulation. */
@Command(
    name = "dice",
    description = {
      "Dice odds: how rare a game's rolls were.",
      "Without --event, it charts the faces and sums of one game beside the expected counts.",
      "Limits: 100 dice of 1,000 sides with 10,000 different sums, and 100,000 rolls."
    },
    footer = {
      "",
      "Examples:",
      "  fanfold dice --roll 2d6 --event 8 --rolls 72 --times 1",
      "  fanfold dice --roll 2d6 --event 8 --rolls 79 --drought 71"
    })
public final class DiceCommand extends SimulatingCommand {

  private static final int ROLLS_TO_CHART = 100;

  static final class Rolls extends Converters.Whole {
    Rolls() {
      super(1, Dice.MAX_ROLLS);
    }
  }

  @Option(
      names = "--roll",
      paramLabel = "DICE",
      defaultValue = "2d6",
      description = "The dice to roll, such as 2d6, d20+3 or 2d6+1d4 (default: ${DEFAULT-VALUE}).")
  String rollText = "";

  @Option(
      names = "--event",
      paramLabel = "SUMS",
      description = "The sums that count: 8, a list like 6,8 or 4-6, or a comparison like '>=10'.")
  @Nullable String eventText;

  @Option(
      names = "--rolls",
      paramLabel = "N",
      converter = Rolls.class,
      description = "The number of rolls in a game (default: 1, or 100 without an event).")
  @Nullable Integer rollsGiven;

  @Option(
      names = "--times",
      paramLabel = "COUNT",
      description = "How often the event must come up, like 1 or '<=1' (default: at least once).")
  @Nullable String timesText;

  @Option(
      names = "--drought",
      paramLabel = "K",
      converter = Rolls.class,
      description = "Ask instead for K rolls in a row without the event, anywhere in the game.")
  @Nullable Integer drought;

  @Option(
      names = "--games",
      paramLabel = "N",
      converter = Converters.Trials.class,
      description =
          "How many games to play (default: 1M, or fewer if they would roll over 200M dice).")
  @Nullable Long games;

  @Override
  protected Report play(CommandContext run) {
    Roll roll = Roll.parse(rollText);
    int rolls = Objects.requireNonNullElse(rollsGiven, eventText != null ? 1 : ROLLS_TO_CHART);
    DiceGame game = new DiceGame(roll, rolls);
    if (eventText != null) {
      Condition event = Condition.parse("--event", eventText);
      long count = Objects.requireNonNullElse(games, game.defaultGames());
      Question question = question();
      List<Double> distribution = game.distribution(event);
      Chart counts =
          CountChart.of(
              "How often %s comes up in %s".formatted(event, Format.count(rolls, "roll")),
              distribution,
              question instanceof Question.Times(Condition times) ? times : _ -> false);
      return OddsReport.of(
              game, event, counts, game.odds(event, question, run.session(), run.seed(), count))
          .put("distribution", distribution);
    } else if (timesText != null || drought != null || games != null) {
      throw new BadInput("--times, --drought and --games need an --event, such as --event 8");
    }
    return DistributionReport.of(game, game.playOnce(run.session(), run.seed()));
  }

  private Question question() {
    if (drought == null) {
      return new Question.Times(
          timesText == null ? Condition.atLeast(1) : Condition.parseCount("--times", timesText));
    } else if (timesText != null) {
      throw new BadInput("--times and --drought are two questions; ask one at a time");
    }
    return new Question.Drought(drought);
  }

  @Override
  public Optional<String> lengthOption() {
    return Optional.of("--games").filter(_ -> eventText != null);
  }
}
